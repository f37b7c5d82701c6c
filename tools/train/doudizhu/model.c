#include "model.h"

#include <math.h>
#include <stdlib.h>

/* The points are far noisier than the result, and must not drown it in the shared layers. */
static const float points_loss_weight = 0.4F, huber_delta = 2;
static const float adam_beta1 = 0.9F, adam_beta2 = 0.995F;
/* Without decay, the weights of inputs that tell little wander until they are mostly noise. */
static const float decay = 0.03F;

model *model_new(uint64_t seed)
{
    model *learner = aligned_alloc(_Alignof(model), sizeof *learner);
    if (!learner) return NULL;
    memset(learner, 0, sizeof *learner);
    for (int i = 0; i < WEIGHTS; i++) {
        float uniform = (float)(cr_splitmix(&seed) >> 40) / (1 << 23) - 1;
        /* The first layer starts a little above 0, since a square's gradient at 0 is 0. */
        learner->weights.all[i] = i < ROW_WEIGHTS ? 0.003F + 0.04F * uniform : 0.13F * uniform;
    }
    return learner;
}

static inline float dot(const float *a, const float *b, int size)
{
    float sum = 0;
#pragma GCC unroll 12
    for (int i = 0; i < size; i++) sum += a[i] * b[i];
    return sum;
}

static inline void add_scaled(float *restrict to, const float *restrict from, float scale, int size)
{
#pragma GCC unroll 12
    for (int i = 0; i < size; i++) to[i] += scale * from[i];
}

static inline float clamp(float value, float least, float most)
{
    return fminf(fmaxf(value, least), most);
}

float model_backpropagate(model *learner, const example *given)
{
    const float_head *head = &learner->weights.heads[given->head];
    float accumulator[DDZ_HIDDEN1] = {0};
    for (int i = 0; i < given->inputs.count; i++)
        add_scaled(accumulator, learner->weights.rows[given->inputs.all[i]], 1, DDZ_HIDDEN1);
    float hidden1[DDZ_HIDDEN1];
    for (int unit = 0; unit < DDZ_HIDDEN1; unit++) {
        accumulator[unit] = clamp(accumulator[unit], 0, DDZ_HIDDEN1_CLIP);
        hidden1[unit] = accumulator[unit] * accumulator[unit];
    }
    float hidden2[DDZ_HIDDEN2];
    for (int unit = 0; unit < DDZ_HIDDEN2; unit++)
        hidden2[unit] = clamp(head->biases[unit] + dot(head->weights[unit], hidden1, DDZ_HIDDEN1),
                              0, DDZ_HIDDEN2_CLIP);

    /* Only the two outputs for this example's kind of opponent are trained. */
    const int trained[2] = {(int)given->opponent, DDZ_OPPONENT_KINDS + (int)given->opponent};
    float outputs[2];
    for (int i = 0; i < 2; i++)
        outputs[i] = head->output_biases[trained[i]] +
                     dot(head->output_weights[trained[i]], hidden2, DDZ_HIDDEN2);

    /* The loss's gradient at the outputs: cross entropy for the result, and Huber loss for the
     * points. */
    float points_error = outputs[1] - (given->points - (2 * given->win - 1));
    float errors[2] = {1 / (1 + expf(-outputs[0])) - given->win,
                       points_loss_weight * clamp(points_error, -huber_delta, huber_delta)};

    float_head *gradient = &learner->gradient.heads[given->head];
    float hidden2_gradient[DDZ_HIDDEN2] = {0};
    for (int i = 0; i < 2; i++) {
        gradient->output_biases[trained[i]] += errors[i];
        add_scaled(gradient->output_weights[trained[i]], hidden2, errors[i], DDZ_HIDDEN2);
        add_scaled(hidden2_gradient, head->output_weights[trained[i]], errors[i], DDZ_HIDDEN2);
    }
    float hidden1_gradient[DDZ_HIDDEN1] = {0};
    for (int unit = 0; unit < DDZ_HIDDEN2; unit++) {
        if (hidden2[unit] == 0 || hidden2[unit] == DDZ_HIDDEN2_CLIP) continue;
        gradient->biases[unit] += hidden2_gradient[unit];
        add_scaled(gradient->weights[unit], hidden1, hidden2_gradient[unit], DDZ_HIDDEN1);
        add_scaled(hidden1_gradient, head->weights[unit], hidden2_gradient[unit], DDZ_HIDDEN1);
    }
    for (int unit = 0; unit < DDZ_HIDDEN1; unit++)
        hidden1_gradient[unit] *= accumulator[unit] < DDZ_HIDDEN1_CLIP ? 2 * accumulator[unit] : 0;
    for (int i = 0; i < given->inputs.count; i++)
        add_scaled(learner->gradient.rows[given->inputs.all[i]], hidden1_gradient, 1, DDZ_HIDDEN1);
    return errors[0] * errors[0];
}

/* Weights stay within what their integers can hold. */
static void adam_step(model *learner, int first, int end, float rate, float limit)
{
    for (int i = first; i < end; i++) {
        float weight = learner->weights.all[i];
        float gradient = learner->gradient.all[i];
        float mean = learner->mean.all[i] += (1 - adam_beta1) * (gradient - learner->mean.all[i]);
        float square = learner->mean_square.all[i] +=
            (1 - adam_beta2) * (gradient * gradient - learner->mean_square.all[i]);
        learner->weights.all[i] =
            clamp(weight - rate * (mean / sqrtf(square + 1e-6F) + decay * weight), -limit, limit);
        learner->gradient.all[i] = 0;
    }
}

void model_step(model *learner, float rate)
{
    float steps = (float)++learner->steps;
    rate *= sqrtf(1 - powf(adam_beta2, steps)) / (1 - powf(adam_beta1, steps));
    adam_step(learner, 0, ROW_WEIGHTS, rate, (float)INT8_MAX / DDZ_ACCUMULATOR_ONE);
    adam_step(learner, ROW_WEIGHTS, WEIGHTS, rate, (float)DDZ_MAX_WEIGHT / DDZ_ONE);
}

void model_export(const model *learner, ddz_network *network)
{
    for (int input = 0; input < DDZ_INPUTS; input++)
        for (int unit = 0; unit < DDZ_HIDDEN1; unit++)
            network->rows[input][unit] =
                (int8_t)rintf(learner->weights.rows[input][unit] * DDZ_ACCUMULATOR_ONE);
    int16_t heads[WEIGHTS - ROW_WEIGHTS];
    _Static_assert(sizeof heads == sizeof network->heads, "both kinds of head have one layout");
    for (int i = ROW_WEIGHTS; i < WEIGHTS; i++)
        heads[i - ROW_WEIGHTS] = (int16_t)rintf(learner->weights.all[i] * DDZ_ONE);
    memcpy(network->heads, heads, sizeof heads);
}
