/* The card reader. No suit shares a letter with a rank, so a card reads one way only. The two
 * spellings that could read two ways inside a run, 11-17 and BJ or RJ, are refused there. */
#include "rules/card.h"

enum { SUIT_UNKNOWN, SUIT_FIRST, SUIT_LAST, SUIT_ABSENT };

const uint8_t cr_ranks_by_letter[256] = {
    ['2'] = 2,       ['3'] = 3,       ['4'] = 4,        ['5'] = 5,        ['6'] = 6,
    ['7'] = 7,       ['8'] = 8,       ['9'] = 9,        ['T'] = 10,       ['t'] = 10,
    ['J'] = CR_JACK, ['j'] = CR_JACK, ['Q'] = CR_QUEEN, ['q'] = CR_QUEEN, ['K'] = CR_KING,
    ['k'] = CR_KING, ['A'] = CR_ACE,  ['a'] = CR_ACE,
};

const uint8_t cr_suits_by_letter[256] = {
    ['S'] = 1, ['s'] = 1, ['H'] = 2, ['h'] = 2, ['D'] = 3, ['d'] = 3, ['C'] = 4, ['c'] = 4};

static cr_suit take_suit_sign(cr_text *text)
{
    static const char *const signs[][2] = {{"♣", "♧"}, {"♦", "♢"}, {"♥", "♡"}, {"♠", "♤"}};
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++) {
        if (!cr_text_take(text, signs[suit][0]) && !cr_text_take(text, signs[suit][1])) continue;
        /* A variation selector may ask for the sign as an emoji, or as text. */
        if (!cr_text_take(text, "\uFE0F")) cr_text_take(text, "\uFE0E");
        return suit;
    }
    return CR_NO_SUIT;
}

static inline cr_suit take_suit(cr_text *text)
{
    if (text->size == 0) return CR_NO_SUIT;
    if ((unsigned char)text->start[0] >= 0x80) return take_suit_sign(text);
    cr_suit suit = cr_suit_from_letter(text->start[0]);
    cr_text_cut(text, suit != CR_NO_SUIT);
    return suit;
}

static int take_rank(cr_text *text)
{
    if (text->size == 0) return 0;
    int rank = cr_rank_from_letter(text->start[0]);
    if (!rank) return cr_text_take(text, "10") ? 10 : 0;
    cr_text_cut(text, 1);
    return rank;
}

static int take_joker(cr_text *text)
{
    if (cr_text_take(text, "B") || cr_text_take(text, "小王")) return CR_BLACK_JOKER;
    if (cr_text_take(text, "R") || cr_text_take(text, "大王")) return CR_RED_JOKER;
    return 0;
}

/* Takes one card in the given notation; an unknown one becomes this card's. */
static bool take_card(cr_game game, cr_text *text, int *notation, cr_card *card)
{
    cr_text before = *text;
    card->suit = CR_NO_SUIT;
    card->rank = game == CR_DOUDIZHU ? take_joker(text) : 0;
    if (card->rank) {
        if (before.size - text->size == 1 && cr_text_take(text, "J")) return false;
    } else {
        card->suit = take_suit(text);
        int found = SUIT_FIRST;
        bool zero = card->suit == CR_NO_SUIT && cr_text_take(text, "0");
        card->rank = zero ? 10 : cr_game_rank(game, take_rank(text));
        if (card->suit == CR_NO_SUIT) {
            card->suit = take_suit(text);
            found = card->suit == CR_NO_SUIT ? SUIT_ABSENT : SUIT_LAST;
        }
        if (!card->rank || (found == SUIT_ABSENT && (zero || game == CR_BRIDGE))) return false;
        if (*notation != SUIT_UNKNOWN && *notation != found) return false;
        *notation = found;
    }
    card->spelling = (cr_text){before.start, before.size - text->size};
    return true;
}

static cr_text unwrap(cr_text text, char open, char close)
{
    if (text.size < 2 || text.start[0] != open || text.start[text.size - 1] != close) return text;
    return cr_text_trim((cr_text){text.start + 1, text.size - 2});
}

static cr_text unquote(cr_text text)
{
    return unwrap(unwrap(text, '"', '"'), '\'', '\'');
}

/* The spellings that stand only alone, never in a run. */
static int lone_doudizhu_rank(cr_text text)
{
    if (cr_text_is(text, "BJ")) return CR_BLACK_JOKER;
    if (cr_text_is(text, "RJ")) return CR_RED_JOKER;
    if (text.size != 2 || text.start[0] != '1') return 0;
    return cr_rank_from_number(CR_DOUDIZHU, cr_text_number(text));
}

/* Most of a classic request's own time is spent here, so all its steps are inlined. */
__attribute__((flatten)) bool cr_card_parse(cr_game game, cr_text text, cr_card *card)
{
    text = unquote(cr_text_trim(text));
    *card = (cr_card){game == CR_DOUDIZHU ? lone_doudizhu_rank(text) : 0, CR_NO_SUIT, text};
    int notation = SUIT_UNKNOWN;
    return card->rank || (take_card(game, &text, &notation, card) && text.size == 0);
}

static bool take_comma(cr_text *text)
{
    if ((unsigned char)text->start[0] < 0x80 && text->start[0] != ',' && text->start[0] != ';')
        return false;
    return cr_text_take(text, ",") || cr_text_take(text, ";") || cr_text_take(text, "，") ||
           cr_text_take(text, "、") || cr_text_take(text, "；");
}

/* Removes and returns what stands before the next comma, and removes the comma. */
static cr_text take_item(cr_text *text)
{
    cr_text item = {text->start, 0};
    for (; text->size && !take_comma(text); item.size++) cr_text_cut(text, 1);
    return item;
}

cr_card_list cr_card_list_open(cr_game game, cr_text text)
{
    text = unwrap(cr_text_trim(text), '[', ']');
    cr_text rest = text;
    return (cr_card_list){
        .game = game, .by_commas = take_item(&rest).size < text.size, .rest = text};
}

cr_list_step cr_card_list_next(cr_card_list *list, cr_card *card)
{
    if (list->run.size == 0) {
        if (list->rest.size == 0) return CR_LIST_END;
        list->word = list->by_commas ? cr_text_trim(take_item(&list->rest))
                                     : unquote(cr_text_word(&list->rest));
        if (cr_card_parse(list->game, list->word, card)) return CR_LIST_CARD;
        if (list->by_commas) return CR_LIST_FAULT;
        list->run = list->word;
        list->notation = SUIT_UNKNOWN;
    }
    return take_card(list->game, &list->run, &list->notation, card) ? CR_LIST_CARD : CR_LIST_FAULT;
}
