#include "model.h"

#include <math.h>
#include <stdlib.h>

/* The points are far noisier than the result, and must not drown it in the shared layers. */
static const float points_weight = 0.4F, largest_points_error = 2;
static const float momentum = 0.9F, second_momentum = 0.995F;
/* Without decay, the weights of inputs that tell little wander until they are mostly noise. */
static const float decay = 0.1F;

typedef struct {
    float weights[DDZ_NARROW][DDZ_WIDE];
    float biases[DDZ_NARROW];
    float output_weights[DDZ_OUTPUTS][DDZ_NARROW];
    float output_biases[DDZ_OUTPUTS];
} float_head;

enum {
    ROW_WEIGHTS = DDZ_INPUTS * DDZ_WIDE,
    WEIGHTS = ROW_WEIGHTS + DDZ_HEADS * sizeof(float_head) / sizeof(float),
};

/* A number for each weight, in the order of ddz_network. */
typedef union {
    struct {
        _Alignas(64) float rows[DDZ_INPUTS][DDZ_WIDE];
        float_head heads[DDZ_HEADS];
    };
    float all[WEIGHTS];
} weights;

struct model {
    weights now, gradient, mean, mean_square;
    int steps;
};

model *model_new(uint64_t seed)
{
    model *learner = aligned_alloc(_Alignof(model), sizeof *learner);
    if (!learner) return NULL;
    memset(learner, 0, sizeof *learner);
    for (int i = 0; i < WEIGHTS; i++) {
        float uniform = (float)(cr_splitmix(&seed) >> 40) / (1 << 23) - 1;
        learner->now.all[i] = uniform * (i < ROW_WEIGHTS ? 0.04F : 0.13F);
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

float model_study(model *learner, const example *given)
{
    const float top = (float)DDZ_FIRST_TOP / DDZ_FIRST_ONE;
    const float_head *head = &learner->now.heads[given->head];
    float wide[DDZ_WIDE] = {0};
    for (int i = 0; i < given->inputs.count; i++)
        add_scaled(wide, learner->now.rows[given->inputs.all[i]], 1, DDZ_WIDE);
    for (int unit = 0; unit < DDZ_WIDE; unit++) wide[unit] = clamp(wide[unit], 0, top);
    float narrow[DDZ_NARROW];
    for (int unit = 0; unit < DDZ_NARROW; unit++)
        narrow[unit] = fmaxf(head->biases[unit] + dot(head->weights[unit], wide, DDZ_WIDE), 0);
    float outputs[DDZ_OUTPUTS];
    for (int i = 0; i < DDZ_OUTPUTS; i++)
        outputs[i] = head->output_biases[i] + dot(head->output_weights[i], narrow, DDZ_NARROW);

    /* Cross entropy for the result, and Huber's loss for the points. */
    float points_error = outputs[1] - (given->points - (2 * given->win - 1));
    float errors[DDZ_OUTPUTS] = {
        1 / (1 + expf(-outputs[0])) - given->win,
        points_weight * clamp(points_error, -largest_points_error, largest_points_error)};

    float_head *slope = &learner->gradient.heads[given->head];
    float narrow_errors[DDZ_NARROW] = {0};
    for (int i = 0; i < DDZ_OUTPUTS; i++) {
        slope->output_biases[i] += errors[i];
        add_scaled(slope->output_weights[i], narrow, errors[i], DDZ_NARROW);
        add_scaled(narrow_errors, head->output_weights[i], errors[i], DDZ_NARROW);
    }
    float wide_errors[DDZ_WIDE] = {0};
    for (int unit = 0; unit < DDZ_NARROW; unit++) {
        if (narrow[unit] == 0) continue;
        slope->biases[unit] += narrow_errors[unit];
        add_scaled(slope->weights[unit], wide, narrow_errors[unit], DDZ_WIDE);
        add_scaled(wide_errors, head->weights[unit], narrow_errors[unit], DDZ_WIDE);
    }
    for (int unit = 0; unit < DDZ_WIDE; unit++)
        wide_errors[unit] = wide[unit] > 0 && wide[unit] < top ? wide_errors[unit] : 0;
    for (int i = 0; i < given->inputs.count; i++)
        add_scaled(learner->gradient.rows[given->inputs.all[i]], wide_errors, 1, DDZ_WIDE);
    return errors[0] * errors[0];
}

/* Weights stay within what their integers can hold. */
static void step_between(model *learner, int first, int end, float rate, float limit)
{
    for (int i = first; i < end; i++) {
        float weight = learner->now.all[i];
        float slope = learner->gradient.all[i];
        float mean = learner->mean.all[i] += (1 - momentum) * (slope - learner->mean.all[i]);
        float square = learner->mean_square.all[i] +=
            (1 - second_momentum) * (slope * slope - learner->mean_square.all[i]);
        learner->now.all[i] =
            clamp(weight - rate * (mean / sqrtf(square + 1e-6F) + decay * weight), -limit, limit);
        learner->gradient.all[i] = 0;
    }
}

void model_step(model *learner, float rate)
{
    float steps = (float)++learner->steps;
    rate *= sqrtf(1 - powf(second_momentum, steps)) / (1 - powf(momentum, steps));
    step_between(learner, 0, ROW_WEIGHTS, rate, (float)INT8_MAX / DDZ_FIRST_ONE);
    step_between(learner, ROW_WEIGHTS, WEIGHTS, rate, (float)DDZ_WEIGHT_TOP / DDZ_ONE);
}

void model_export(const model *learner, ddz_network *network)
{
    for (int input = 0; input < DDZ_INPUTS; input++)
        for (int unit = 0; unit < DDZ_WIDE; unit++)
            network->rows[input][unit] =
                (int8_t)rintf(learner->now.rows[input][unit] * DDZ_FIRST_ONE);
    int16_t heads[WEIGHTS - ROW_WEIGHTS];
    _Static_assert(sizeof heads == sizeof network->heads, "both kinds of head have one layout");
    for (int i = ROW_WEIGHTS; i < WEIGHTS; i++)
        heads[i - ROW_WEIGHTS] = (int16_t)rintf(learner->now.all[i] * DDZ_ONE);
    memcpy(network->heads, heads, sizeof heads);
}
