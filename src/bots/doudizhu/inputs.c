#include "bots/doudizhu/inputs.h"

#include <assert.h>

static void add(ddz_inputs *inputs, size_t first, size_t size, int value)
{
    assert(value >= 0 && inputs->count < DDZ_MOST_INPUTS);
    inputs->all[inputs->count++] =
        (uint16_t)(first + ((size_t)value < size ? (size_t)value : size - 1));
}

// NOLINTBEGIN(bugprone-macro-parentheses): a member and a declared name cannot have them
#define ADD(field, value)                                                                          \
    add(inputs, offsetof(ddz_input_layout, field), sizeof((ddz_input_layout *)0)->field, value)

#define EACH_RANK(rank, cards)                                                                     \
    for (uint64_t left = cr_doudizhu_ranks_with(cards, 1), rank = 0;                               \
         left && (rank = (uint64_t)cr_doudizhu_lowest(left), true); left &= left - 1)
// NOLINTEND(bugprone-macro-parentheses)

static int count_of(cr_doudizhu_cards cards, uint64_t rank)
{
    return cr_doudizhu_count_of(cards, (int)rank);
}

/* Small counts matter one by one, and larger ones only roughly. */
static int bucket_of(int count)
{
    return count <= 4 ? count : 5 + (count > 7);
}

static int kind_of(cr_doudizhu_play play)
{
    if (play.pattern <= CR_PAIR) return play.pattern == CR_PAIR;
    return cr_doudizhu_power(play.pattern) ? 3 : 2;
}

static int count_bombs(cr_doudizhu_cards cards)
{
    return cr_doudizhu_count(cr_doudizhu_ranks_with(cards, 4));
}

static void add_other(ddz_inputs *inputs, int role, int other, const ddz_seat *seat)
{
    ADD(by_role[role].size[other], seat->size);
    ADD(by_role[role].bid[1 + other], seat->bid);
    EACH_RANK(rank, seat->played)
    ADD(by_role[role].played[other][rank - 3], count_of(seat->played, rank) - 1);
    ADD(by_role[role].latest_pattern[other], seat->latest.pattern);
    if (seat->latest.cards) ADD(by_role[role].latest_rank[other], seat->latest.rank - 3);
    for (int kind = 0; kind < 2; kind++)
        if (seat->passed_on[kind])
            ADD(by_role[role].passed_on[other][kind], seat->passed_on[kind] - 3);
}

static void add_rules(ddz_inputs *inputs, cr_doudizhu_rules rules)
{
    if (rules.wild) ADD(wild, rules.wild - 3);
    if (rules.has_loose_kickers) ADD(is_loose, 0);
    if (rules.without >> CR_TRIO_SINGLE & 1) ADD(lacks_pattern, 0);
    if (rules.without >> CR_TRIO_PAIR & 1) ADD(lacks_pattern, 1);
}

void ddz_add_position(ddz_inputs *inputs, const ddz_observation *observation)
{
    const ddz_public_state *state = observation->state;
    int role = observation->role;
    add_rules(inputs, state->rules);
    cr_doudizhu_cards naturals = cr_doudizhu_naturals(state->rules, observation->unseen);
    for (int rank = 3; rank <= CR_RED_JOKER; rank++)
        ADD(unseen[rank - 3], cr_doudizhu_count_of(naturals, rank));
    if (state->rules.wild)
        ADD(unseen_wilds, cr_doudizhu_wilds_in(state->rules, observation->unseen));
    ADD(unseen_bombs, count_bombs(naturals));
    if (cr_doudizhu_holds(naturals, CR_DOUDIZHU_JOKERS)) ADD(unseen_rocket, 0);

    const ddz_seat *landlord = &state->seats[DDZ_LANDLORD];
    if (role != DDZ_LANDLORD && cr_doudizhu_count(landlord->known) <= CR_DOUDIZHU_KITTY)
        EACH_RANK(rank, landlord->known) ADD(landlord_holds, (int)rank - 3);

    const ddz_seat *next = &state->seats[ddz_role_after(role, 1)];
    const ddz_seat *previous = &state->seats[ddz_role_after(role, 2)];
    add_other(inputs, role, 0, next);
    add_other(inputs, role, 1, previous);
    ADD(by_role[role].small_sizes[next->size < 6 ? next->size - 1 : 5], previous->size - 1);
    ADD(by_role[role].bid[0], state->seats[role].bid);
    for (int side = 0; side < 2; side++)
        if (ddz_spring_is_possible(state, side)) ADD(by_role[role].allows_spring, side);
    ADD(by_role[role].beaten,
        state->last.cards ? ddz_role_after(state->last_role, DDZ_ROLES - role) : 0);
}

static void add_hand(ddz_inputs *inputs, cr_doudizhu_rules rules, const ddz_plan *plan)
{
    cr_doudizhu_cards naturals = cr_doudizhu_naturals(rules, plan->hand);
    EACH_RANK(rank, naturals) ADD(held[rank - 3], count_of(naturals, rank) - 1);
    ADD(size, cr_doudizhu_count(plan->hand));
    ADD(plays, plan->plays);
    ADD(cost, plan->cost < -21 ? 0 : (plan->cost + 21) / 4);
    ADD(kickers, cr_doudizhu_count(plan->kickers));
    ADD(bombs, count_bombs(plan->rest) + cr_doudizhu_holds(plan->rest, CR_DOUDIZHU_JOKERS));
    EACH_RANK(rank, plan->rest - 4 * cr_doudizhu_ranks_with(plan->rest, 4))
    ADD(group[count_of(plan->rest, rank) - 1], (int)rank - 3);
    for (const ddz_chain *chain = plan->chains; chain < plan->chains + plan->chain_count; chain++) {
        ADD(chain_rank[chain->pattern - CR_STRAIGHT], chain->rank - 3);
        ADD(chain_length, chain->length);
    }
    if (!rules.wild) return;
    int wilds = cr_doudizhu_wilds_in(rules, plan->hand);
    int trios = cr_doudizhu_count(ddz_ranks_of(naturals, 3));
    ADD(wilds, wilds);
    ADD(spare_wilds, plan->spare_wilds);
    ADD(soft_bombs, trios < wilds ? trios : wilds);
}

/* Returns how many of the plan's plays an opponent might beat in kind. */
static int add_plan_strength(ddz_inputs *inputs, const ddz_observation *observation,
                             const ddz_plan *plan)
{
    int losers[4] = {0};
    cr_doudizhu_cards groups =
        plan->rest & ~(15 * (plan->kickers | cr_doudizhu_ranks_with(plan->rest, 4)));
    if (cr_doudizhu_holds(groups, CR_DOUDIZHU_JOKERS)) groups -= CR_DOUDIZHU_JOKERS;
    EACH_RANK(rank, groups)
    {
        int count = count_of(groups, rank);
        cr_doudizhu_play play = {.pattern = (cr_doudizhu_pattern)(CR_SINGLE + count - 1),
                                 .rank = (uint8_t)rank,
                                 .length = 1};
        int responses = ddz_count_opponent_responses(observation, play);
        ADD(group_responses[count - 1], bucket_of(responses));
        losers[count - 1] += responses > 0;
    }
    for (const ddz_chain *chain = plan->chains; chain < plan->chains + plan->chain_count; chain++) {
        cr_doudizhu_play play = {
            .pattern = chain->pattern, .rank = chain->rank, .length = chain->length};
        int responses = ddz_count_opponent_responses(observation, play);
        ADD(group_responses[3], bucket_of(responses));
        losers[3] += responses > 0;
    }
    int all_losers = losers[0] + losers[1] + losers[2] + losers[3];
    ADD(losing_singles, losers[0]);
    ADD(losing_pairs, losers[1]);
    ADD(winners, plan->plays - all_losers);
    return all_losers;
}

static void add_standing_play(ddz_inputs *inputs, const ddz_observation *observation,
                              cr_doudizhu_play play, int whose)
{
    int role = observation->role;
    ADD(by_role[role].standing_kind[whose], kind_of(play));
    if (play.pattern <= CR_PAIR)
        ADD(by_role[role].standing_rank[whose][kind_of(play)], play.rank - 3);
    /* The turn goes on only as far as the play's owner. */
    for (int step = 1; step < (whose ? whose : DDZ_ROLES); step++) {
        int other = ddz_role_after(role, step);
        int responses = ddz_count_responses(observation, other, play);
        ADD(by_role[role].responses[step - 1], bucket_of(responses));
        if (responses && observation->state->seats[other].size == cr_doudizhu_count(play.cards))
            ADD(by_role[role].might_go_out, step - 1);
    }
}

void ddz_add_move(ddz_inputs *inputs, const ddz_observation *observation,
                  const cr_doudizhu_play *move, const ddz_plan *after)
{
    const ddz_public_state *state = observation->state;
    add_hand(inputs, state->rules, after);
    int losers = add_plan_strength(inputs, observation, after);
    if (!move) {
        ADD(is_before_play, 0);
        ADD(losers[0], losers);
    } else if (move->cards) {
        ADD(move_pattern, move->pattern);
        ADD(move_rank[kind_of(*move)], move->rank - 3);
        ADD(losers[ddz_count_opponent_responses(observation, *move) ? 1 : 2], losers);
        add_standing_play(inputs, observation, *move, 0);
    } else {
        ADD(move_pattern, CR_PASS);
        ADD(losers[0], losers);
        add_standing_play(inputs, observation, state->last,
                          ddz_role_after(state->last_role, DDZ_ROLES - observation->role));
    }
}

void ddz_add_bid(ddz_inputs *inputs, const cr_doudizhu_view *view, int bid, const ddz_plan *plan)
{
    add_rules(inputs, view->rules);
    add_hand(inputs, view->rules, plan);
    int top = 0;
    int binary = 1;
    for (int i = 0; i < view->bid_count; i++) {
        if (view->bids[i] > top) top = view->bids[i];
        binary = 2 * binary + view->bids[i];
    }
    if (view->bidding == CR_ROB_BIDDING)
        ADD(rob_bids, 2 * binary + bid);
    else
        ADD(points_bid[view->bid_count][top], bid);
}
