#include "solvers/blackjack/shoe.h"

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
    bool is_hidden = round->rules->hole_card && round->phase != CR_BLACKJACK_DONE;
    int hole_card = is_hidden ? round->croupier.places[1] : -1;
    for (int place = 0; place < round->cards_used; place++)
        if (place != hole_card &&
            !cr_shoe_remove(shoe, cr_blackjack_value_of_rank(round->deck[place].rank)))
            return place;
    return -1;
}

int cr_shoe_size(const cr_shoe *shoe)
{
    int size = 0;
    for (int value = 1; value <= 10; value++) size += shoe->count[value];
    return size;
}

int cr_shoe_points(const cr_shoe *shoe)
{
    int points = 0;
    for (int value = 1; value <= 10; value++) points += value * shoe->count[value];
    return points;
}

/* A full shoe counts 0, so what has left is the opposite of what remains. */
int cr_shoe_running_count(const cr_shoe *shoe)
{
    int count = shoe->count[1] + shoe->count[10];
    for (int value = 2; value <= 6; value++) count -= shoe->count[value];
    return count;
}

cr_shoe_state cr_shoe_check(const cr_shoe *shoe, int upcard)
{
    if (cr_shoe_points(shoe) < CR_SHOE_FEWEST_POINTS) return CR_SHOE_TOO_SMALL;
    bool all = shoe->count[cr_croupier_blackjack_card(upcard)] == cr_shoe_size(shoe);
    return all ? CR_SHOE_ALL_BLACKJACK : CR_SHOE_ENOUGH;
}
