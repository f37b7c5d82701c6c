#include "bots/doudizhu/easy.h"

/* In the units of a plan's cost. */
enum {
    OPPONENT_LEADS = 6,       /* what it is worth to take a trick from an opponent */
    OPPONENT_NEARLY_OUT = 25, /* the same, where that opponent has few cards */
    FEW_CARDS = 4,
    PARTNER_LEADS = -8, /* only a low card that fits goes over a partner's */
    SCORE_PER_COST = DDZ_ONE / 64,
};

static int worth_of_trick(const ddz_observation *observation)
{
    const ddz_public_state *state = observation->state;
    if (!state->last.cards) return 0;
    bool is_nearly_out = state->seats[state->last_role].size <= FEW_CARDS;
    if (ddz_are_opponents(observation->role, state->last_role))
        return is_nearly_out ? OPPONENT_NEARLY_OUT : OPPONENT_LEADS;
    return is_nearly_out ? -OPPONENT_NEARLY_OUT : PARTNER_LEADS;
}

int ddz_easy_score(ddz_plan_cache *plans, const ddz_observation *observation, cr_doudizhu_play move)
{
    int cost =
        ddz_cached_plan(plans, observation->state->rules, observation->hand - move.cards).cost;
    return SCORE_PER_COST * ((move.cards ? worth_of_trick(observation) : 0) - cost);
}

void ddz_easy_rank_candidates(ddz_search_context *context, const ddz_observation *observation,
                              int eagerness, ddz_choices *choices)
{
    if (worth_of_trick(observation) <= 0) eagerness = 0;
    for (int i = 0; i < context->moves.count; i++) {
        ddz_choice choice = {.play = context->moves.all[i]};
        choice.score = ddz_easy_score(&context->plans, observation, choice.play) +
                       (choice.play.cards ? eagerness : 0);
        ddz_choices_add(choices, 0, choice);
    }
    context->work +=
        (context->moves.count + 1) / 2; /* a plan takes about half the time of an evaluation */
}
