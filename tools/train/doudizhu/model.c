#include "model.h"

#include <math.h>
#include <stdlib.h>

/* The points are far noisier than the result, and must not drown it in the shared layers. */
static const float points_weight = 0.4F, largest_points_error = 2;
static const float momentum = 0.9F, second_momentum = 0.995F;
/* Without decay, the weights of inputs that tell little wander until they are mostly noise. */
static const float decay = 0.03F;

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
        /* The first layer starts a little above 0, where a square has some slope. */
        learner->now.all[i] = i < ROW_WEIGHTS ? 0.003F + 0.04F * uniform : 0.13F * uniform;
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
    const float_head *head = &learner->now.heads[given->head];
    float sums[DDZ_WIDE] = {0};
    for (int i = 0; i < given->inputs.count; i++)
        add_scaled(sums, learner->now.rows[given->inputs.all[i]], 1, DDZ_WIDE);
    float wide[DDZ_WIDE];
    for (int unit = 0; unit < DDZ_WIDE; unit++) {
        sums[unit] = clamp(sums[unit], 0, DDZ_WIDE_TOP);
        wide[unit] = sums[unit] * sums[unit];
    }
    float narrow[DDZ_NARROW];
    for (int unit = 0; unit < DDZ_NARROW; unit++)
        narrow[unit] =
            clamp(head->biases[unit] + dot(head->weights[unit], wide, DDZ_WIDE), 0, DDZ_NARROW_TOP);

    /* Only the two outputs for this example's enemy learn from it. */
    const int taught[2] = {(int)given->enemy, DDZ_ENEMY_KINDS + (int)given->enemy};
    float outputs[2];
    for (int i = 0; i < 2; i++)
        outputs[i] = head->output_biases[taught[i]] +
                     dot(head->output_weights[taught[i]], narrow, DDZ_NARROW);

    /* Cross entropy for the result, and Huber's loss for the points. */
    float points_error = outputs[1] - (given->points - (2 * given->win - 1));
    float errors[2] = {1 / (1 + expf(-outputs[0])) - given->win,
                       points_weight *
                           clamp(points_error, -largest_points_error, largest_points_error)};

    float_head *slope = &learner->gradient.heads[given->head];
    float narrow_errors[DDZ_NARROW] = {0};
    for (int i = 0; i < 2; i++) {
        slope->output_biases[taught[i]] += errors[i];
        add_scaled(slope->output_weights[taught[i]], narrow, errors[i], DDZ_NARROW);
        add_scaled(narrow_errors, head->output_weights[taught[i]], errors[i], DDZ_NARROW);
    }
    float wide_errors[DDZ_WIDE] = {0};
    for (int unit = 0; unit < DDZ_NARROW; unit++) {
        if (narrow[unit] == 0 || narrow[unit] == DDZ_NARROW_TOP) continue;
        slope->biases[unit] += narrow_errors[unit];
        add_scaled(slope->weights[unit], wide, narrow_errors[unit], DDZ_WIDE);
        add_scaled(wide_errors, head->weights[unit], narrow_errors[unit], DDZ_WIDE);
    }
    for (int unit = 0; unit < DDZ_WIDE; unit++)
        wide_errors[unit] *= sums[unit] < DDZ_WIDE_TOP ? 2 * sums[unit] : 0;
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
