#include "bots/doudizhu/candidates.h"

#include "rules/doudizhu/shape.h"

enum { KICKER_SETS = 3, BREAK_UP_PENALTY = 9, WILD_PENALTY = 30 };

/* ---- Kickers ---- */

/* Low cards that the plan has no other use for are the cheapest. */
static int kicker_cost(cr_doudizhu_rules rules, const ddz_plan *plan, cr_doudizhu_play play)
{
    cr_doudizhu_cards kickers =
        cr_doudizhu_lacking(cr_body_of(play), cr_doudizhu_naturals(rules, play.cards));
    int cost = WILD_PENALTY * play.wilds;
    for (cr_doudizhu_cards ranks = cr_doudizhu_ranks_with(kickers, 1); ranks; ranks &= ranks - 1) {
        int rank = cr_doudizhu_lowest(ranks);
        int count = cr_doudizhu_count_of(kickers, rank);
        cost +=
            count * rank + (cr_doudizhu_count_of(plan->rest, rank) == count ? 0 : BREAK_UP_PENALTY);
    }
    return cost;
}

static bool have_same_body(cr_doudizhu_play a, cr_doudizhu_play b)
{
    return a.pattern == b.pattern && a.rank == b.rank && a.length == b.length;
}

/* A body that needs a wild keeps just one set, since a hand can have hundreds of such bodies. */
static void keep_cheap_kickers(cr_doudizhu_rules rules, const ddz_plan *plan,
                               cr_doudizhu_plays *moves)
{
    int kept = 0;
    for (int next = 0; next < moves->count;) {
        cr_doudizhu_play first = moves->all[next];
        bool is_natural =
            cr_doudizhu_holds(cr_doudizhu_naturals(rules, first.cards), cr_body_of(first));
        int room = is_natural ? KICKER_SETS : 1;
        int costs[KICKER_SETS];
        int count = 0;
        cr_doudizhu_play *sets = &moves->all[kept];
        for (; next < moves->count && have_same_body(first, moves->all[next]); next++) {
            cr_doudizhu_play play = moves->all[next];
            int cost = cr_doudizhu_has_kickers(play.pattern) ? kicker_cost(rules, plan, play) : 0;
            if (count == room && cost >= costs[room - 1]) continue;
            int index = count < room ? count++ : room - 1;
            for (; index > 0 && costs[index - 1] > cost; index--) {
                costs[index] = costs[index - 1];
                sets[index] = sets[index - 1];
            }
            costs[index] = cost;
            sets[index] = play;
        }
        kept += count;
    }
    moves->count = kept;
}

/* ---- Blunders ---- */

typedef bool blunder_test(const ddz_observation *observation, ddz_plan_cache *plans,
                          cr_doudizhu_play move);

static const ddz_seat *seat_after(const ddz_observation *observation, int steps)
{
    return &observation->state->seats[ddz_role_after(observation->role, steps)];
}

/* How many of the cards that a role could hold lie above a rank. */
static int cards_above(const ddz_observation *observation, int role, int rank)
{
    return cr_doudizhu_count(observation->possible[role] & ~(15 * cr_sequence(3, rank - 2)));
}

/* cards_above, summed over the opponents who have one card left. */
static int last_cards_above(const ddz_observation *observation, int rank)
{
    int count = 0;
    for (int role = 0; role < DDZ_ROLES; role++)
        if (ddz_are_opponents(observation->role, role) && observation->state->seats[role].size == 1)
            count += cards_above(observation, role, rank);
    return count;
}

/* The partner plays next and has one card, which will probably beat our lowest. */
static bool can_feed_partner(const ddz_observation *observation)
{
    if (observation->role != 1 || seat_after(observation, 1)->size != 1 ||
        observation->state->last.cards)
        return false;
    return 2 * cards_above(observation, 2, cr_doudizhu_lowest(observation->hand)) >
           cr_doudizhu_count(observation->possible[2]);
}

/* Only a bomb can beat the move, and one more play empties the hand. */
static bool wins_on_next_lead(const ddz_observation *observation, cr_doudizhu_play move)
{
    return move.cards && !ddz_count_opponent_responses(observation, move) &&
           cr_doudizhu_classify(observation->state->rules, observation->hand - move.cards)
                   .pattern != CR_NO_PATTERN;
}

static bool fails_to_feed_partner(const ddz_observation *observation, ddz_plan_cache *plans,
                                  cr_doudizhu_play move)
{
    (void)plans;
    return can_feed_partner(observation) &&
           move.cards != cr_doudizhu_one(cr_doudizhu_lowest(observation->hand)) &&
           !wins_on_next_lead(observation, move);
}

static bool leads_to_last_card(const ddz_observation *observation, ddz_plan_cache *plans,
                               cr_doudizhu_play move)
{
    if (observation->state->last.cards || move.pattern != CR_SINGLE ||
        can_feed_partner(observation) || !last_cards_above(observation, 2))
        return false;
    /* A safe single is no blunder, unless it breaks up a pair that is as safe. */
    if (!last_cards_above(observation, move.rank)) {
        cr_doudizhu_play pair = {.pattern = CR_PAIR, .rank = move.rank, .length = 1};
        return cr_doudizhu_count_of(observation->hand, move.rank) == 2 &&
               !ddz_count_opponent_responses(observation, pair);
    }
    /* With only singles and bombs there is no safer lead, but the lowest is best kept for last. */
    ddz_plan plan = ddz_cached_plan(plans, observation->state->rules, observation->hand);
    if (plan.chain_count || ddz_ranks_of(plan.rest, 2) || ddz_ranks_of(plan.rest, 3)) return true;
    return observation->role != 1 && move.rank == cr_doudizhu_lowest(observation->hand);
}

/* No partner plays between us and an opponent's last card, and a higher single would stop more. */
static bool lets_last_card_out(const ddz_observation *observation, ddz_plan_cache *plans,
                               cr_doudizhu_play move)
{
    (void)plans;
    cr_doudizhu_play standing = move.cards ? move : observation->state->last;
    if (observation->state->last.pattern != CR_SINGLE || standing.pattern != CR_SINGLE ||
        observation->role == 1)
        return false;
    bool returns_to_owner =
        !move.cards && observation->state->last_role == ddz_role_after(observation->role, 1);
    if (returns_to_owner) return false;
    return last_cards_above(observation, standing.rank) >
           last_cards_above(observation, cr_doudizhu_highest(observation->hand));
}

static bool bombs_partner(const ddz_observation *observation, ddz_plan_cache *plans,
                          cr_doudizhu_play move)
{
    const ddz_public_state *state = observation->state;
    if (!cr_doudizhu_power(move.pattern) || !state->last.cards ||
        ddz_are_opponents(observation->role, state->last_role))
        return false;
    bool landlord_might_go_out =
        observation->role == 2 &&
        seat_after(observation, 1)->size == cr_doudizhu_count(state->last.cards) &&
        ddz_count_responses(observation, DDZ_LANDLORD, state->last);
    return !landlord_might_go_out &&
           ddz_cached_plan(plans, state->rules, observation->hand - move.cards).plays > 1;
}

/* Removes the moves that fail a test, unless every move does. */
static void remove_blunders(blunder_test *is_blunder, const ddz_observation *observation,
                            ddz_plan_cache *plans, cr_doudizhu_plays *moves)
{
    int kept = 0;
    for (int i = 0; i < moves->count; i++)
        if (!is_blunder(observation, plans, moves->all[i])) moves->all[kept++] = moves->all[i];
    if (kept) moves->count = kept;
}

int ddz_list_candidates(const ddz_observation *observation, ddz_plan_cache *plans,
                        cr_doudizhu_plays *moves)
{
    const ddz_public_state *state = observation->state;
    cr_doudizhu_play whole = cr_doudizhu_read(
        state->rules, (cr_doudizhu_selection){.cards = observation->hand}, state->last, NULL);
    if (whole.pattern != CR_NO_PATTERN) {
        cr_doudizhu_plays_add(moves, whole);
        return 1;
    }
    cr_doudizhu_generate_saving_wilds(state->rules, observation->hand, state->last, moves);
    int looked_at = moves->count;
    if (moves->count > 1) {
        ddz_plan plan = ddz_cached_plan(plans, state->rules, observation->hand);
        keep_cheap_kickers(state->rules, &plan, moves);
    }
    if (state->last.cards) cr_doudizhu_plays_add(moves, (cr_doudizhu_play){0});

    remove_blunders(bombs_partner, observation, plans, moves);
    if (seat_after(observation, 1)->size == 1 || seat_after(observation, 2)->size == 1) {
        remove_blunders(fails_to_feed_partner, observation, plans, moves);
        remove_blunders(leads_to_last_card, observation, plans, moves);
        remove_blunders(lets_last_card_out, observation, plans, moves);
    }
    return looked_at;
}
