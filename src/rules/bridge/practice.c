/* Dealing. With conditions, the hands are dealt one at a time, and a try ends at the first that
 * does not fit, so most tries draw only 13 cards. */
#include "rules/bridge/conditions.h"

enum { MOST_TRIES = 10000000, TRIES_PER_QUESTION = 1 << 14 };

static int list_cards(cr_bridge_cards cards, cr_bridge_card *list)
{
    int count = 0;
    for (; cards; cards &= cards - 1) list[count++] = (cr_bridge_card)__builtin_ctzll(cards);
    return count;
}

cr_bridge_deal cr_bridge_shuffle(cr_random *random)
{
    cr_bridge_card pack[CR_BRIDGE_DECK];
    cr_shuffle(random, pack, list_cards(CR_BRIDGE_ALL_CARDS, pack));
    cr_bridge_deal deal = {.known = {true, true, true, true}};
    for (int place = 0; place < CR_BRIDGE_DECK; place++)
        deal.hands[place / CR_BRIDGE_HAND] |= cr_bridge_only(pack[place]);
    return deal;
}

/* A byte for each measure, so that adding a card's tally counts them all. */
typedef uint64_t tally;

static tally tally_of(cr_bridge_card card)
{
    int points = cr_bridge_rank(card) - 10;
    return (UINT64_C(1) << (8 * cr_bridge_suit(card))) +
           ((uint64_t)(points > 0 ? points : 0) << (8 * CR_POINTS));
}

static bool fits(tally counted, const cr_range *ranges, cr_balance balance)
{
    int measures[CR_MEASURES];
    bool is_within = true;
    for (int measure = 0; measure < CR_MEASURES; measure++) {
        measures[measure] = (int)(counted >> (8 * measure) & UINT8_MAX);
        is_within &= cr_range_has(ranges[measure], measures[measure]);
    }
    return is_within && cr_balance_fits(balance, measures);
}

typedef struct {
    const cr_conditions *conditions;
    cr_seat order[CR_SEATS];
    tally held[CR_SEATS];
    int lacking[CR_SEATS];
    cr_bridge_card pack[CR_BRIDGE_DECK]; /* the cards that nobody must hold, in any order */
    int size;
} dealer;

/* Roughly how much a seat's conditions rule out. */
static int strictness(const cr_conditions *conditions, cr_seat seat)
{
    int cut = conditions->balance[seat] == CR_ANY_SHAPE ? 0 : CR_BRIDGE_HAND;
    for (int measure = 0; measure < CR_MEASURES; measure++) {
        cr_range own = conditions->seats[seat][measure];
        cr_range shared = conditions->sides[cr_side_of(seat)][measure];
        cut += 2 * (own.least - own.most) + shared.least - shared.most;
    }
    return cut;
}

static dealer dealer_for(const cr_conditions *conditions)
{
    dealer table = {.conditions = conditions};
    cr_bridge_cards free_cards = CR_BRIDGE_ALL_CARDS;
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++) {
        cr_bridge_card holds[CR_BRIDGE_DECK];
        int count = list_cards(conditions->holds[seat], holds);
        for (int i = 0; i < count; i++) table.held[seat] += tally_of(holds[i]);
        table.lacking[seat] = CR_BRIDGE_HAND - count;
        free_cards -= conditions->holds[seat];

        int place = (int)seat;
        for (; place > 0 &&
               strictness(conditions, table.order[place - 1]) < strictness(conditions, seat);
             place--)
            table.order[place] = table.order[place - 1];
        table.order[place] = seat;
    }
    table.size = list_cards(free_cards, table.pack);
    return table;
}

static bool try_deal(dealer *table, cr_random *random, cr_bridge_deal *deal)
{
    const cr_conditions *conditions = table->conditions;
    tally sides[2] = {0};
    int left = table->size;
    for (int turn = 0; turn < CR_SEATS; turn++) {
        cr_seat seat = table->order[turn];
        cr_bridge_cards hand = conditions->holds[seat];
        tally counted = table->held[seat];
        for (int i = 0; i < table->lacking[seat]; i++) {
            int drawn = cr_random_below(random, left--);
            cr_bridge_card card = table->pack[drawn];
            table->pack[drawn] = table->pack[left];
            table->pack[left] = card;
            hand |= cr_bridge_only(card);
            counted += tally_of(card);
        }
        if (!fits(counted, conditions->seats[seat], conditions->balance[seat])) return false;
        cr_side side = cr_side_of(seat);
        if (sides[side] && !fits(sides[side] + counted, conditions->sides[side], CR_ANY_SHAPE))
            return false;
        sides[side] = counted;
        deal->hands[seat] = hand;
        deal->known[seat] = true;
    }
    return true;
}

bool cr_bridge_deal_where(const cr_conditions *conditions, cr_random *random, cr_stop stop,
                          cr_bridge_deal *deal, int64_t *tries)
{
    dealer table = dealer_for(conditions);
    for (int i = 0; i < MOST_TRIES && !random->has_failed; i++) {
        if (++*tries % TRIES_PER_QUESTION == 0 && cr_should_stop(stop)) break;
        if (try_deal(&table, random, deal)) return true;
    }
    return false;
}
