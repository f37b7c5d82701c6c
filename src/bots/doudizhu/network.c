#include "bots/doudizhu/network.h"

#include <stdlib.h>

#include "base/cpu.h"

enum { ACTIVATION_ONE = 512 }; /* 1.0 in the hidden layers' activations */

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the weights have their low byte first");
_Static_assert(DDZ_MOST_INPUTS *INT8_MAX <= INT16_MAX, "the first layer's sums fit");
_Static_assert((DDZ_HIDDEN1 * DDZ_HIDDEN1_CLIP * DDZ_HIDDEN1_CLIP + 1) * (int64_t)ACTIVATION_ONE *
                       DDZ_MAX_WEIGHT <
                   INT32_MAX,
               "the later layers' sums fit");

/* The compiler vectorises these plain loops. gcc then unrolls the vector code, but clang would
 * unroll first and not vectorise. */
#ifdef __clang__
#define UNROLLED
#else
#define UNROLLED _Pragma("GCC unroll 12")
#endif

/* 1 / (1 + e^-x), by straight lines between the values at each quarter from 0 to 8. */
static int logistic(int x)
{
    static const int16_t samples[] = {2048, 2303, 2550, 2782, 2994, 3184, 3349, 3490, 3608,
                                      3705, 3785, 3850, 3902, 3943, 3976, 4002, 4022, 4038,
                                      4051, 4061, 4069, 4075, 4079, 4083, 4086, 4088, 4090,
                                      4091, 4092, 4093, 4094, 4094, 4095};
    const int step = DDZ_ONE / 4;
    int magnitude = abs(x) < 8 * DDZ_ONE ? abs(x) : 8 * DDZ_ONE - 1;
    int below = samples[magnitude / step];
    int chance = below + (samples[magnitude / step + 1] - below) * (magnitude % step) / step;
    return x < 0 ? DDZ_ONE - chance : chance;
}

CR_KERNEL void add_rows(const ddz_network *network, const ddz_inputs *inputs,
                        int16_t *restrict accumulator)
{
    for (int i = 0; i < inputs->count; i++) {
        const int8_t *restrict row = network->rows[inputs->all[i]];
        UNROLLED
        for (int unit = 0; unit < DDZ_HIDDEN1; unit++)
            accumulator[unit] = (int16_t)(accumulator[unit] + row[unit]);
    }
}

CR_KERNEL int32_t dot(const int16_t *weights, const int16_t *units, int size)
{
    int32_t sum = 0;
    UNROLLED
    for (int i = 0; i < size; i++) sum += weights[i] * units[i];
    return sum;
}

CR_KERNEL int16_t clipped_relu(int16_t sum, int16_t ceiling)
{
    int16_t rectified = (int16_t)(sum > 0 ? sum : 0);
    return (int16_t)(rectified < ceiling ? rectified : ceiling);
}

CR_KERNEL ddz_values evaluate(const ddz_network *network, const ddz_head *head,
                              const ddz_accumulator *shared, const ddz_inputs *more)
{
    ddz_accumulator accumulator = *shared;
    int16_t *hidden1 = accumulator.all;
    add_rows(network, more, hidden1);
    for (int unit = 0; unit < DDZ_HIDDEN1; unit++) {
        int16_t sum = clipped_relu(hidden1[unit], DDZ_HIDDEN1_CLIP * DDZ_ACCUMULATOR_ONE);
        const int divisor = DDZ_ACCUMULATOR_ONE * DDZ_ACCUMULATOR_ONE / ACTIVATION_ONE;
        hidden1[unit] = (int16_t)((sum * sum + divisor / 2) / divisor);
    }
    int16_t hidden2[DDZ_HIDDEN2];
    for (int unit = 0; unit < DDZ_HIDDEN2; unit++) {
        int32_t sum =
            head->biases[unit] * ACTIVATION_ONE + dot(head->weights[unit], hidden1, DDZ_HIDDEN1);
        sum = sum > 0 ? (sum + DDZ_ONE / 2) / DDZ_ONE : 0;
        hidden2[unit] =
            (int16_t)(sum < DDZ_HIDDEN2_CLIP * ACTIVATION_ONE ? sum
                                                              : DDZ_HIDDEN2_CLIP * ACTIVATION_ONE);
    }
    int outputs[DDZ_OUTPUTS];
    for (int i = 0; i < DDZ_OUTPUTS; i++)
        outputs[i] = head->output_biases[i] +
                     dot(head->output_weights[i], hidden2, DDZ_HIDDEN2) / ACTIVATION_ONE;
    ddz_values values;
    for (int kind = 0; kind < DDZ_OPPONENT_KINDS; kind++) {
        int win = logistic(outputs[kind]);
        values.against[kind] =
            (ddz_value){win, 2 * win - DDZ_ONE + outputs[DDZ_OPPONENT_KINDS + kind]};
    }
    return values;
}

CR_AVX2 static void add_rows_avx2(const ddz_network *network, const ddz_inputs *inputs,
                                  int16_t *restrict accumulator)
{
    add_rows(network, inputs, accumulator);
}

CR_AVX2 static ddz_values evaluate_avx2(const ddz_network *network, const ddz_head *head,
                                        const ddz_accumulator *accumulator, const ddz_inputs *more)
{
    return evaluate(network, head, accumulator, more);
}

void ddz_network_accumulate(const ddz_network *network, const ddz_inputs *inputs,
                            ddz_accumulator *accumulator)
{
    CR_DISPATCH(add_rows, network, inputs, accumulator->all);
}

ddz_values ddz_network_evaluate(const ddz_network *network, int head,
                                const ddz_accumulator *accumulator, const ddz_inputs *more)
{
    return CR_DISPATCH(evaluate, network, &network->heads[head], accumulator, more);
}

ddz_values ddz_network_evaluate_portably(const ddz_network *network, int head,
                                         const ddz_accumulator *accumulator, const ddz_inputs *more)
{
    return evaluate(network, &network->heads[head], accumulator, more);
}
