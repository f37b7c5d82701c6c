/* Exact expected values for the cards left in the shoe; docs/blackjack.md states the model.
 * It lists all that the hand can draw, values standing on each, and works back to the start. */
#include <stdlib.h>

#include "rules/blackjack/croupier.h"

/* Values closer than this are equal but for rounding, and the earlier action is best. */
static const double same_value = 1e-12;

double cr_blackjack_insurance_value(const cr_shoe *shoe)
{
    return (double)(3 * shoe->count[10] - cr_shoe_size(shoe)) / cr_shoe_size(shoe);
}

typedef struct {
    cr_croupier croupier;
    const cr_blackjack_rules *rules;
    const cr_shoe *shoe;
    int shoe_size;
    cr_draws draws;              /* of the hand that is being valued */
    double stand[CR_MOST_DRAWS]; /* by draw: the value of standing */
    double best[CR_MOST_DRAWS];  /* by draw: the better of hitting and standing */
} analysis;

/* The chance of each next card. After a peek the hole card is known to make no blackjack, so the
 * value that would make one is a little more likely to come, and the others a little less. */
static void draw_chances(const analysis *work, const cr_draw *draw, double chances[11])
{
    int excluded = work->rules->hole_card ? work->croupier.blackjack_card : 0;
    for (int value = 1; value <= 10; value++)
        chances[value] = work->shoe->count[value] - cr_draw_count_of(draw, value);
    double cards = work->shoe_size - draw->size;
    double hole_cards = cards - (excluded ? chances[excluded] : 0);
    double for_excluded = 1 / (cards - 1);
    double for_others = hole_cards > 0 ? for_excluded * (hole_cards - 1) / hole_cards : 0;
    for (int value = 1; value <= 10; value++)
        chances[value] *= value == excluded ? for_excluded : for_others;
}

/* The value of taking one card after a draw, and going on as `then` values it. */
static double after_one_card(const analysis *work, int index, const double *then)
{
    const cr_draw *draw = &work->draws.all[index];
    double chances[11];
    draw_chances(work, draw, chances);
    double value = 0;
    for (int card = 1; card <= 10; card++)
        value += chances[card] * (draw->next[card] == CR_NO_DRAW ? -1 : then[draw->next[card]]);
    return value;
}

static bool may_draw(const cr_draw *draw, int most_cards)
{
    return draw->size < most_cards && cr_draw_value(draw).total < 21;
}

/* Fills `stand` and `best` for a hand that may draw up to `most_cards`. */
static void analyse(analysis *work, const cr_blackjack_hand *hand, int most_cards)
{
    cr_draws *draws = &work->draws;
    cr_draws_start(draws, hand->cards, hand->count);
    for (int i = 0; i < draws->count; i++) {
        if (!may_draw(&draws->all[i], most_cards)) continue;
        for (int value = 1; value <= 10; value++)
            if (cr_draw_count_of(&draws->all[i], value) < work->shoe->count[value])
                cr_draws_extend(draws, i, value);
    }
    cr_croupier_stand_values(&work->croupier, work->shoe, draws, work->stand);
    for (int i = draws->count - 1; i >= 0; i--) {
        double hit =
            may_draw(&draws->all[i], most_cards) ? after_one_card(work, i, work->best) : -1;
        work->best[i] = hit > work->stand[i] ? hit : work->stand[i];
    }
}

static double double_value(const analysis *work, int index)
{
    return 2 * after_one_card(work, index, work->stand);
}

/* Twice the value of one hand that takes a second card and is not split again. */
static double split_value(analysis *work, uint8_t card)
{
    cr_blackjack_hand hand = {.cards = {card}, .count = 1, .from_split = true};
    analyse(work, &hand, card == 1 ? 1 : CR_BLACKJACK_HAND_CARDS);

    /* The draws of one card come first, and only they may double. */
    double with_second_card[11] = {0};
    hand.count = 2;
    for (uint8_t second = 1; second <= 10; second++) {
        int index = work->draws.all[0].next[second];
        if (index == CR_NO_DRAW) continue;
        hand.cards[1] = second;
        cr_actions actions = cr_blackjack_hand_actions(work->rules, &hand, CR_BLACKJACK_HANDS);
        double doubled = actions & cr_only_action(CR_DOUBLE) ? double_value(work, index) : -2;
        with_second_card[index] = doubled > work->best[index] ? doubled : work->best[index];
    }
    return 2 * after_one_card(work, 0, with_second_card);
}

static cr_advice advise(analysis *work, const cr_blackjack_hand *hand, int hand_count)
{
    const cr_blackjack_rules *rules = work->rules;
    const cr_shoe *shoe = work->shoe;
    cr_advice advice = {.actions = cr_blackjack_hand_actions(rules, hand, hand_count) |
                                   cr_only_action(CR_STAND)};
    bool may_hit = advice.actions & cr_only_action(CR_HIT);
    analyse(work, hand, may_hit ? CR_BLACKJACK_HAND_CARDS : 0);

    /* The chance of a blackjack that no peek has ruled out. */
    double unseen_blackjack =
        rules->hole_card ? 0 : (double)shoe->count[work->croupier.blackjack_card] / work->shoe_size;
    double payout = (double)cr_blackjack_winnings(rules, 10) / 10;
    bool blackjack = cr_blackjack_value(hand).blackjack;

    advice.value[CR_STAND] = blackjack ? payout * (1 - unseen_blackjack) : work->stand[0];
    advice.value[CR_SURRENDER] = -0.5 - 0.5 * unseen_blackjack;
    if (may_hit) {
        advice.value[CR_HIT] = after_one_card(work, 0, work->best);
        advice.value[CR_DOUBLE] = double_value(work, 0);
    }
    if (advice.actions & cr_only_action(CR_SPLIT))
        advice.value[CR_SPLIT] = split_value(work, hand->cards[0]);

    advice.best = may_hit ? CR_HIT : CR_STAND;
    for (cr_action action = CR_STAND; action < CR_ACTIONS; action++)
        if ((advice.actions & cr_only_action(action)) &&
            advice.value[action] > advice.value[advice.best] + same_value)
            advice.best = action;
    return advice;
}

bool cr_blackjack_advise(const cr_blackjack_rules *rules, const cr_blackjack_hand *hand,
                         int hand_count, int upcard, const cr_shoe *shoe, cr_advice *advice)
{
    analysis *work = aligned_alloc(_Alignof(analysis), sizeof *work);
    if (!work) return false;
    work->rules = rules;
    work->shoe = shoe;
    work->shoe_size = cr_shoe_size(shoe);
    cr_croupier_prepare(&work->croupier, rules, upcard, &work->draws);
    *advice = advise(work, hand, hand_count);
    free(work);
    return true;
}
