#include "support/doudizhu.h"

cr_doudizhu_cards cards_of(const char *text)
{
    cr_card_list list = cr_card_list_open(CR_DOUDIZHU, cr_text_of(text));
    cr_doudizhu_cards cards = 0;
    for (cr_card card; cr_card_list_next(&list, &card) == CR_LIST_CARD;)
        cards += cr_doudizhu_one(card.rank);
    return cards;
}

cr_doudizhu_play play_of(const char *text)
{
    return cr_doudizhu_classify(standard, cards_of(text));
}

cr_doudizhu_cards random_hand(int size, int highest, cr_doudizhu_cards dealt)
{
    int width = size / 3 + 3 + random_below(6);
    int lowest = 3 + random_below(highest - 2);
    cr_doudizhu_cards hand = 0;
    for (int tries = 0; cr_doudizhu_count(hand) < size; tries++) {
        int rank = 3 + (lowest + random_below(width + tries / 50)) % (highest - 2);
        if (cr_doudizhu_holds(CR_DOUDIZHU_DECK - dealt - hand, cr_doudizhu_one(rank)))
            hand += cr_doudizhu_one(rank);
    }
    return hand;
}

cr_doudizhu_cards next_subset(cr_doudizhu_cards hand, cr_doudizhu_cards subset)
{
    for (int rank = 3; rank <= CR_RED_JOKER; rank++) {
        int count = cr_doudizhu_count_of(subset, rank);
        if (count < cr_doudizhu_count_of(hand, rank)) return subset + cr_doudizhu_one(rank);
        subset -= (uint64_t)count * cr_doudizhu_one(rank);
    }
    return 0;
}

cr_doudizhu_plays *emptied(cr_doudizhu_plays *plays)
{
    plays->count = 0;
    return plays;
}

int times_listed(const cr_doudizhu_plays *plays, cr_doudizhu_play play)
{
    int count = 0;
    for (const cr_doudizhu_play *each = plays->all; each < plays->all + plays->count; each++)
        count += each->cards == play.cards && each->pattern == play.pattern &&
                 each->rank == play.rank && each->length == play.length;
    return count;
}

void list_moves(cr_doudizhu_rules rules, cr_doudizhu_cards hand, cr_doudizhu_play last,
                cr_doudizhu_plays *moves)
{
    cr_doudizhu_generate(rules, hand, last, emptied(moves));
    cr_doudizhu_order_moves(last, moves);
}
