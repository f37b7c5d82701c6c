/* The trick estimator's trainer: its gradient, and that the built-in weights are for this code. */
#include <math.h>

#include "../../tools/train/tricks/architecture.h"
#include "../../tools/train/tricks/model.h"
#include "rules/bridge/practice.h"
#include "support/test.h"

TEST(the_estimators_weights_match_its_features_and_shape)
{
    cr_weights_header wanted = tricks_header();
    ck_assert_msg(memcmp(bid_trained_header, &wanted, sizeof wanted) == 0,
                  "weights.bin was trained for other code; run `make train-tricks adopt-tricks`");
}

/* The model's output, written out again in doubles. */
static double exact_estimate(const tricks_model *model, const bid_features *features)
{
    double hidden[BID_HIDDEN1] = {0};
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++) {
        const tricks_suit_layer *layer = &model->suits[bid_role_of(suit, features->strain)];
        for (int unit = 0; unit < BID_HIDDEN1; unit++) {
            double sum = layer->biases[unit];
            for (int i = 0; i < BID_FEATURES; i++)
                sum += (double)layer->weights[unit][i] * features->values[suit][i];
            hidden[unit] += fmax(sum, 0);
        }
    }
    const tricks_head *head = &model->heads[features->strain == CR_NO_SUIT];
    double estimate = head->output_bias;
    for (int unit = 0; unit < BID_HIDDEN2; unit++) {
        double sum = head->biases[unit];
        for (int i = 0; i < BID_HIDDEN1; i++) sum += head->weights[unit][i] * hidden[i];
        estimate += head->output_weights[unit] * fmax(sum, 0);
    }
    return estimate;
}

static bid_features random_example(int strain, tricks_model *model)
{
    uint64_t state = (uint64_t)strain;
    tricks_randomize(model, &state);
    cr_random random = cr_random_seeded(state);
    return bid_features_of(cr_bridge_shuffle(&random).hands, CR_EAST, (cr_suit)strain);
}

/* A row for each strain, against central differences. */
TEST_ROWS(the_estimators_gradient_is_that_of_its_loss, CR_NO_SUIT + 1)
{
    enum { TRICKS = 11, STRIDE = 5 };
    static tricks_model model, gradient;
    bid_features features = random_example(row, &model);
    gradient = (tricks_model){0};
    tricks_backpropagate(&model, &features, TRICKS, &gradient);
    int significant = 0;
    for (int i = row; i < TRICKS_WEIGHTS; i += STRIDE) {
        float original = model.all[i], above = original + 1e-6F, below = original - 1e-6F;
        model.all[i] = above;
        double rise = pow(exact_estimate(&model, &features) - TRICKS, 2) / 2;
        model.all[i] = below;
        rise -= pow(exact_estimate(&model, &features) - TRICKS, 2) / 2;
        model.all[i] = original;
        double numerical = rise / ((double)above - below);
        if (!(fabs(gradient.all[i] - numerical) <= 1e-5 + 1e-3 * fabs(numerical)))
            ck_abort_msg("gradient %d is %g, but numerically %g", i, gradient.all[i], numerical);
        significant += fabs(numerical) > 1e-3;
    }
    ck_assert_int_ge(significant, 100);
}

TEST_ROWS(the_integer_estimator_agrees_with_the_model, CR_NO_SUIT + 1)
{
    static tricks_model model;
    static bid_network network;
    bid_features features = random_example(row, &model);
    for (int i = 0; i < TRICKS_WEIGHTS; i++) model.all[i] *= 2;
    tricks_quantize(&model, &network);
    ck_assert_double_eq_tol((double)bid_estimate_tricks(&network, &features) / BID_ONE,
                            exact_estimate(&model, &features), 0.03);
}
