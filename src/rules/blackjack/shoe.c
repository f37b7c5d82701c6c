/* The cards that nobody has seen. */
#include "rules/blackjack/croupier.h"

cr_shoe cr_shoe_full(int decks)
{
    cr_shoe shoe = {{0}};
    for (int value = 1; value <= 10; value++) shoe.count[value] = decks * (value == 10 ? 16 : 4);
    return shoe;
}

bool cr_shoe_remove(cr_shoe *shoe, int value)
{
    if (shoe->count[value] == 0) return false;
    shoe->count[value]--;
    return true;
}

int cr_shoe_remove_seen(cr_shoe *shoe, const cr_blackjack_round *round)
{
    bool is_hidden = round->rules.hole_card && round->phase != CR_BLACKJACK_DONE;
    int hole_card = is_hidden ? round->croupier.places[1] : -1;
    for (int place = 0; place < round->cards_used; place++)
        if (place != hole_card && !cr_shoe_remove(shoe, round->deck[place])) return place;
    return -1;
}

int cr_shoe_size(const cr_shoe *shoe)
{
    int size = 0;
    for (int value = 1; value <= 10; value++) size += shoe->count[value];
    return size;
}

cr_shoe_state cr_shoe_check(const cr_shoe *shoe, int upcard)
{
    int points = 0;
    for (int value = 1; value <= 10; value++) points += value * shoe->count[value];
    if (points < 40) return CR_SHOE_TOO_SMALL;
    bool all = shoe->count[cr_croupier_blackjack_card(upcard)] == cr_shoe_size(shoe);
    return all ? CR_SHOE_ALL_BLACKJACK : CR_SHOE_ENOUGH;
}
