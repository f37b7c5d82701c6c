#include "solvers/blackjack/analysis.h"

#include <assert.h>
#include <stdlib.h>

#include "solvers/blackjack/croupier.h"
#include "solvers/blackjack/resplits.h"

/* What a pass needs to know of a draw. */
enum { NEEDS_STAND = 1, NEEDS_BEST = 2 };

struct cr_analysis {
    cr_croupier croupier;
    const cr_blackjack_rules *rules;
    cr_shoe shoe;
    int shoe_size;
    int upcard;
    int root_size;
    int excluded;  /* the value that the hole card cannot have, or 0 */
    int slot_bits; /* of `slots` */
    cr_draws draws;

    /* The croupier's chances so far, and a hash table of their indices, each plus 1. */
    cr_endings *endings;
    uint16_t *slots;
    int ending_count, ending_room;

    /* The latest pass, and its results by draw. */
    cr_multiset gone; /* from the shoe, besides a draw's own cards */
    double stand[CR_MOST_DRAWS];
    double best[CR_MOST_DRAWS];
    int gone_size;
    int reached_count;
    uint16_t reached[CR_MOST_DRAWS]; /* in order */
    uint16_t ending_of[CR_MOST_DRAWS];
    uint8_t needs[CR_MOST_DRAWS];
    uint8_t actions[CR_MOST_DRAWS]; /* the cr_actions among which it chooses */
    uint8_t choice[CR_MOST_DRAWS];  /* a cr_action */
    bool has_unsplit_values;        /* it was of the hands as they are dealt */
};

/* ---- The cards ---- */

static int left_of(const cr_analysis *work, const cr_draw *draw, int value)
{
    return work->shoe.count[value] - cr_multiset_count_of(draw->cards + work->gone, value);
}

static int cards_left(const cr_analysis *work, const cr_draw *draw)
{
    return work->shoe_size - work->gone_size - draw->size;
}

/* The chance of each next card. After a peek the hole card is known to make no blackjack, so the
 * value that would make one is a little more likely to come, and the others a little less. */
static void draw_chances(const cr_analysis *work, const cr_draw *draw, double chances[11])
{
    double cards = cards_left(work, draw);
    double hole_cards = cards - (work->excluded ? left_of(work, draw, work->excluded) : 0);
    double for_excluded = cards > 1 ? 1 / (cards - 1) : 0;
    double for_others = hole_cards > 0 ? for_excluded * (hole_cards - 1) / hole_cards : 0;
    for (int value = 1; value <= 10; value++)
        chances[value] =
            left_of(work, draw, value) * (value == work->excluded ? for_excluded : for_others);
}

static bool is_charlie(const cr_analysis *work, const cr_draw *draw)
{
    return work->rules->charlie && work->root_size + draw->size >= work->rules->charlie;
}

static bool may_draw(const cr_analysis *work, const cr_draw *draw)
{
    return cr_draw_value(draw).total < 21 && !is_charlie(work, draw);
}

/* ---- Standing ---- */

/* New endings are only listed here, so that the croupier can work on several at once. */
static uint16_t list_ending(cr_analysis *work, cr_multiset gone)
{
    size_t mask = ((size_t)1 << work->slot_bits) - 1;
    size_t slot = (size_t)(gone * UINT64_C(0x9E3779B97F4A7C15) >> (64 - work->slot_bits));
    while (work->slots[slot] && work->endings[work->slots[slot] - 1].gone != gone)
        slot = (slot + 1) & mask;
    if (!work->slots[slot]) {
        assert(work->ending_count < work->ending_room);
        work->endings[work->ending_count++].gone = gone;
        work->slots[slot] = (uint16_t)work->ending_count;
    }
    return (uint16_t)(work->slots[slot] - 1);
}

static double stand_value(const cr_analysis *work, int index)
{
    const cr_draw *draw = &work->draws.all[index];
    int card = work->croupier.blackjack_card;
    double blackjack = card ? (double)left_of(work, draw, card) / cards_left(work, draw) : 0;
    /* Count a win wherever the croupier has no blackjack, then take back the pushes and losses. */
    double value = 1 - blackjack;
    int total = cr_draw_value(draw).total;
    for (int ending = total > 17 ? total : 17; ending <= 21 && !is_charlie(work, draw); ending++)
        value -=
            work->endings[work->ending_of[index]].chances[ending - 17] * (ending == total ? 1 : 2);
    if (!cr_rules_exclude_blackjack(work->rules)) return value - blackjack;
    /* A draw that leaves no possible hole card has no chance itself. */
    return blackjack < 1 ? value / (1 - blackjack) : 0;
}

/* ---- A pass ---- */

/* The value of taking one card after a draw, and going on as `then` values it. */
static double after_one_card(const cr_analysis *work, int index, const double *then)
{
    const cr_draw *draw = &work->draws.all[index];
    double chances[11];
    draw_chances(work, draw, chances);
    double value = 0;
    for (int card = 1; card <= 10; card++)
        if (chances[card] > 0)
            value += chances[card] * (draw->next[card] == CR_NO_DRAW ? -1 : then[draw->next[card]]);
    return value;
}

typedef struct {
    int start;
    int split_card;     /* or 0, where the hand is not split */
    bool keeps_choices; /* of the pass before, rather than making the best ones */
} pass;

static cr_actions actions_of(const cr_analysis *work, pass how, int index)
{
    const cr_draw *draw = &work->draws.all[index];
    int cards = work->root_size + draw->size;
    if (cards < 2) return cr_only_action(CR_HIT);
    if (how.keeps_choices) return cr_only_action(work->choice[index]);
    if (!how.split_card || cards > 2)
        return cr_only_action(CR_STAND) | (may_draw(work, draw) ? cr_only_action(CR_HIT) : 0);
    cr_blackjack_hand hand = {
        {(uint8_t)how.split_card, (uint8_t)(draw->hard_total - how.split_card)}, true, 2};
    return cr_only_action(CR_STAND) |
           cr_blackjack_hand_actions(work->rules, &hand, CR_BLACKJACK_HANDS, work->upcard);
}

static void mark_needs(cr_analysis *work, pass how)
{
    memset(work->needs, 0, (size_t)work->draws.count);
    work->needs[how.start] = NEEDS_BEST;
    work->reached_count = 0;
    for (int i = how.start; i < work->draws.count; i++) {
        if (!work->needs[i]) continue;
        const cr_draw *draw = &work->draws.all[i];
        cr_actions actions = work->needs[i] & NEEDS_BEST ? actions_of(work, how, i) : 0;
        work->actions[i] = (uint8_t)actions;
        work->reached[work->reached_count++] = (uint16_t)i;
        if (actions & cr_only_action(CR_STAND)) work->needs[i] |= NEEDS_STAND;
        if ((work->needs[i] & NEEDS_STAND) && !is_charlie(work, draw))
            work->ending_of[i] = list_ending(work, draw->cards + work->gone);
        uint8_t next_needs = (actions & cr_only_action(CR_HIT) ? NEEDS_BEST : 0) |
                             (actions & cr_only_action(CR_DOUBLE) ? NEEDS_STAND : 0);
        for (int value = 1; next_needs && value <= 10; value++)
            if (draw->next[value] != CR_NO_DRAW && left_of(work, draw, value) > 0)
                work->needs[draw->next[value]] |= next_needs;
    }
}

static void choose(cr_analysis *work, int index, cr_action action, double value)
{
    if (value <= work->best[index]) return;
    work->best[index] = value;
    work->choice[index] = (uint8_t)action;
}

static void run(cr_analysis *work, pass how)
{
    int known = work->ending_count;
    mark_needs(work, how);
    cr_croupier_endings(&work->croupier, &work->shoe, work->endings + known,
                        work->ending_count - known);
    for (int left = work->reached_count; left > 0; left--) {
        int i = work->reached[left - 1];
        if (work->needs[i] & NEEDS_STAND) work->stand[i] = stand_value(work, i);
        cr_actions actions = work->actions[i];
        work->best[i] = -3; /* below any value */
        if (actions & cr_only_action(CR_STAND)) choose(work, i, CR_STAND, work->stand[i]);
        if (actions & cr_only_action(CR_HIT))
            choose(work, i, CR_HIT, after_one_card(work, i, work->best));
        if (actions & cr_only_action(CR_DOUBLE))
            choose(work, i, CR_DOUBLE, 2 * after_one_card(work, i, work->stand));
    }
}

void cr_analysis_value(cr_analysis *work, const cr_blackjack_hand *hand, double values[CR_ACTIONS])
{
    int index = 0;
    for (int i = work->root_size; i < hand->count; i++)
        index = work->draws.all[index].next[hand->cards[i]];
    /* From an empty root, one pass serves every hand. */
    if (!work->has_unsplit_values) {
        work->gone = 0;
        work->gone_size = 0;
        run(work, (pass){.start = work->root_size ? index : 0});
        work->has_unsplit_values = true;
    }
    values[CR_STAND] = work->stand[index];
    if (!may_draw(work, &work->draws.all[index])) return;
    values[CR_HIT] = after_one_card(work, index, work->best);
    values[CR_DOUBLE] = 2 * after_one_card(work, index, work->stand);
}

/* ---- Splitting ---- */

/* A hand that resplits takes up to two more of the pair's cards out of the shoe for each new hand,
 * and the rest must still be enough to play it out. */
static int hands_that_fit(const cr_analysis *work, int value, int most_hands)
{
    int pair_in_shoe = 2 - work->root_size;
    int more = work->shoe.count[value] - pair_in_shoe;
    int points = cr_shoe_points(&work->shoe) - value * pair_in_shoe;
    for (; most_hands > 2; most_hands--) {
        int removed =
            cr_resplit_removals(most_hands) < more ? cr_resplit_removals(most_hands) : more;
        if (points - value * removed >= CR_SHOE_FEWEST_POINTS) break;
    }
    return most_hands;
}

double cr_analysis_split(cr_analysis *work, int value, int most_hands)
{
    most_hands = hands_that_fit(work, value, most_hands);
    pass how = {.start = work->root_size ? 0 : work->draws.all[0].next[value], .split_card = value};
    const cr_draw *start = &work->draws.all[how.start];
    cr_split_hands hands = {0};
    work->has_unsplit_values = false;
    for (int removed = 0; removed <= cr_resplit_removals(most_hands); removed++) {
        work->gone_size = 1 + removed;
        work->gone = (uint64_t)work->gone_size * cr_multiset_one(value);
        how.keeps_choices = removed > 0;
        run(work, how);
        double chances[11];
        draw_chances(work, start, chances);
        hands.value[removed] = work->best[how.start];
        hands.pair_chance[removed] = chances[value];
        if (chances[value] <= 0) break;
        hands.pair_value[removed] = work->best[start->next[value]];
    }
    double best = cr_resplit_value(&hands, 2);
    for (int limit = 3; limit <= most_hands; limit++)
        if (cr_resplit_value(&hands, limit) > best) best = cr_resplit_value(&hands, limit);
    return best;
}

/* ---- Opening ---- */

static void list_draws(cr_analysis *work, const cr_blackjack_hand *root)
{
    cr_draws *draws = &work->draws;
    cr_draws_start(draws, root->cards, root->count);
    for (int i = 0; i < draws->count; i++)
        for (int value = 1; value <= 10 && may_draw(work, &draws->all[i]); value++)
            if (left_of(work, &draws->all[i], value) > 0) cr_draws_extend(draws, i, value);
}

/* Each pass of a split can need an ending for each draw that holds the pair's card. */
static int most_endings(const cr_draws *draws, int pairs)
{
    int holdings = pairs == 1 ? draws->count : 0;
    for (int i = 0; pairs > 1 && i < draws->count; i++)
        for (int value = 1; value <= 10; value++)
            holdings += cr_multiset_count_of(draws->all[i].cards, value) > 0;
    return draws->count + holdings * (1 + cr_resplit_removals(CR_BLACKJACK_HANDS));
}

static bool clear_endings(cr_analysis *work, int room)
{
    assert(room > 0 && room < UINT16_MAX);
    if (room > work->ending_room) {
        free(work->endings);
        free(work->slots);
        for (work->slot_bits = 1; 1 << work->slot_bits < 2 * room;) work->slot_bits++;
        work->endings = malloc((size_t)room * sizeof work->endings[0]);
        work->slots = malloc(sizeof work->slots[0] << work->slot_bits);
        work->ending_room = work->endings && work->slots ? room : 0;
    }
    if (!work->ending_room) return false;
    memset(work->slots, 0, sizeof work->slots[0] << work->slot_bits);
    work->ending_count = 0;
    return true;
}

cr_analysis *cr_analysis_open(void)
{
    cr_analysis *work = aligned_alloc(_Alignof(cr_analysis), sizeof *work);
    if (!work) return NULL;
    work->endings = NULL;
    work->slots = NULL;
    work->ending_room = 0;
    return work;
}

bool cr_analysis_start(cr_analysis *work, const cr_blackjack_rules *rules,
                       const cr_blackjack_hand *root, const cr_shoe *shoe, int upcard, int pairs)
{
    work->rules = rules;
    work->shoe = *shoe;
    work->shoe_size = cr_shoe_size(shoe);
    work->upcard = upcard;
    work->root_size = root->count;
    work->excluded = cr_rules_exclude_blackjack(rules) ? cr_croupier_blackjack_card(upcard) : 0;
    work->gone = 0;
    work->has_unsplit_values = false;
    cr_croupier_prepare(&work->croupier, rules, upcard, &work->draws);
    list_draws(work, root);
    return clear_endings(work, most_endings(&work->draws, pairs));
}

void cr_analysis_close(cr_analysis *work)
{
    free(work->slots);
    free(work->endings);
    free(work);
}
