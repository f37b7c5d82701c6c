#include "bots/doudizhu/style.h"

#include "bots/doudizhu/easy.h"

enum {
    /* The loss of score that makes a move half as likely. */
    NORMAL_HALVES_AT = DDZ_ONE / 50,
    EASY_HALVES_AT = DDZ_ONE / 64,
    BEST_WEIGHT = 1 << 12,
    TURNS_PER_MISTAKE = 100, /* anybody makes a given senseless move once in this many turns */
};

void ddz_style_choices(ddz_search_context *context, ddz_style style,
                       const ddz_observation *observation, ddz_choices *choices)
{
    ddz_generate_candidates(context, observation, choices);
    if (context->moves.count == 1) {
        ddz_choices_add(choices, 0, (ddz_choice){.play = context->moves.all[0]});
    } else if (style == DDZ_LIKE_NORMAL) {
        ddz_position position;
        ddz_position_open(&position, context, *observation);
        ddz_evaluate_candidates(context, &position, choices);
    } else {
        ddz_easy_rank_candidates(context, observation, style == DDZ_LIKE_EAGER ? DDZ_ONE : 0,
                                 choices);
    }
}

int ddz_neg_log_probability(int part, int whole)
{
    int neg_log_likelihood = 0;
    /* Each step multiplies by 12/11, so DDZ_UNITS_PER_BIT steps double a number. */
    for (int64_t grown = (int64_t)part << 16; grown < (int64_t)whole << 16; grown += grown / 11)
        neg_log_likelihood++;
    return neg_log_likelihood;
}

/* A move's unnormalised probability. It halves with each `halves_at` of score that the move
 * loses against the best, and is interpolated linearly in between. */
static int softmax_weight(int loss, int halves_at)
{
    int weight = BEST_WEIGHT;
    for (; loss >= halves_at && weight; loss -= halves_at) weight /= 2;
    return weight - weight * loss / (2 * halves_at);
}

int ddz_style_neg_log_likelihood(ddz_search_context *context, ddz_style style,
                                 const ddz_observation *observation, cr_doudizhu_play move)
{
    ddz_choices choices;
    ddz_style_choices(context, style, observation, &choices);
    int halves_at = style == DDZ_LIKE_NORMAL ? NORMAL_HALVES_AT : EASY_HALVES_AT;
    int move_weight = 0;
    int total_weight = 0;
    for (int i = 0; i < choices.count; i++) {
        int weight = softmax_weight(choices.all[0].score - choices.all[i].score, halves_at);
        total_weight += weight;
        if (choices.all[i].play.cards == move.cards) move_weight += weight;
    }
    /* The player could have gone out and did not, which makes this hand very unlikely. */
    if (choices.all[0].play.cards == observation->hand)
        return ddz_neg_log_probability(1, BEST_WEIGHT);
    return ddz_neg_log_probability(move_weight + total_weight / TURNS_PER_MISTAKE + 1,
                                   total_weight);
}
