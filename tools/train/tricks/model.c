#include "model.h"

#include <math.h>

#include "base/random.h"

_Static_assert(sizeof(tricks_model) == TRICKS_WEIGHTS * sizeof(float), "the layouts differ");

static const float FIRST_WEIGHT = 0.12F, MEAN_TRICKS = 6.3F;

void tricks_randomize(tricks_model *model, uint64_t *random_state)
{
    for (int i = 0; i < TRICKS_WEIGHTS; i++)
        model->all[i] = FIRST_WEIGHT * ((float)(cr_splitmix(random_state) % 2001) / 1000 - 1);
    model->heads[0].output_bias = model->heads[1].output_bias = MEAN_TRICKS;
}

static float neuron(const float *weights, float bias, const float *inputs, int count)
{
    for (int i = 0; i < count; i++) bias += weights[i] * inputs[i];
    return fmaxf(bias, 0);
}

static void add_scaled(float *restrict sums, float scale, const float *restrict values, int count)
{
    for (int i = 0; i < count; i++) sums[i] += scale * values[i];
}

float tricks_backpropagate(const tricks_model *model, const bid_features *features, float tricks,
                           tricks_model *gradient)
{
    float inputs[4][BID_FEATURES], by_suit[4][BID_HIDDEN1];
    float hidden1[BID_HIDDEN1] = {0}, hidden2[BID_HIDDEN2];
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++) {
        const tricks_suit_layer *layer = &model->suits[bid_role_of(suit, features->strain)];
        for (int i = 0; i < BID_FEATURES; i++) inputs[suit][i] = features->values[suit][i];
        for (int unit = 0; unit < BID_HIDDEN1; unit++)
            hidden1[unit] += by_suit[suit][unit] =
                neuron(layer->weights[unit], layer->biases[unit], inputs[suit], BID_FEATURES);
    }
    const tricks_head *head = &model->heads[features->strain == CR_NO_SUIT];
    float estimate = head->output_bias;
    for (int unit = 0; unit < BID_HIDDEN2; unit++) {
        hidden2[unit] = neuron(head->weights[unit], head->biases[unit], hidden1, BID_HIDDEN1);
        estimate += head->output_weights[unit] * hidden2[unit];
    }

    float error = estimate - tricks, by_hidden1[BID_HIDDEN1] = {0};
    tricks_head *head_gradient = &gradient->heads[features->strain == CR_NO_SUIT];
    head_gradient->output_bias += error;
    for (int unit = 0; unit < BID_HIDDEN2; unit++) {
        if (hidden2[unit] <= 0) continue;
        float by_sum = error * head->output_weights[unit];
        head_gradient->output_weights[unit] += error * hidden2[unit];
        head_gradient->biases[unit] += by_sum;
        add_scaled(head_gradient->weights[unit], by_sum, hidden1, BID_HIDDEN1);
        add_scaled(by_hidden1, by_sum, head->weights[unit], BID_HIDDEN1);
    }
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++) {
        tricks_suit_layer *layer = &gradient->suits[bid_role_of(suit, features->strain)];
        for (int unit = 0; unit < BID_HIDDEN1; unit++) {
            if (by_suit[suit][unit] <= 0) continue;
            layer->biases[unit] += by_hidden1[unit];
            add_scaled(layer->weights[unit], by_hidden1[unit], inputs[suit], BID_FEATURES);
        }
    }
    return estimate;
}

void tricks_quantize(const tricks_model *model, bid_network *network)
{
    int16_t rounded[TRICKS_WEIGHTS];
    for (int i = 0; i < TRICKS_WEIGHTS; i++)
        rounded[i] = (int16_t)lrintf(fmaxf(-INT16_MAX, fminf(INT16_MAX, model->all[i] * BID_ONE)));
    memcpy(network, rounded, sizeof *network);
}
