#include "bots/doudizhu/network.h"

#include <stdlib.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the weights have their low byte first");
_Static_assert(DDZ_MOST_INPUTS *INT8_MAX <= INT16_MAX, "the first layer's sums fit");
_Static_assert((int64_t)DDZ_WIDE *DDZ_FIRST_TOP *DDZ_WEIGHT_TOP < INT32_MAX - (1 << 24),
               "the second layer's sums fit");

/* The loops are plain, and the compiler makes vector code of them. They are always inlined, so that
 * each caller compiles them for its own instruction set. */
#define KERNEL static inline __attribute__((always_inline))

/* 1 / (1 + e^-x), by straight lines between the values at each quarter from 0 to 8. */
static int logistic(int x)
{
    static const int16_t table[] = {2048, 2303, 2550, 2782, 2994, 3184, 3349, 3490, 3608,
                                    3705, 3785, 3850, 3902, 3943, 3976, 4002, 4022, 4038,
                                    4051, 4061, 4069, 4075, 4079, 4083, 4086, 4088, 4090,
                                    4091, 4092, 4093, 4094, 4094, 4095};
    const int step = DDZ_ONE / 4;
    int size = abs(x) < 8 * DDZ_ONE ? abs(x) : 8 * DDZ_ONE - 1;
    int below = table[size / step];
    int chance = below + (table[size / step + 1] - below) * (size % step) / step;
    return x < 0 ? DDZ_ONE - chance : chance;
}

KERNEL void add_rows(const ddz_network *network, const ddz_inputs *inputs, int16_t *restrict sums)
{
    for (int i = 0; i < inputs->count; i++) {
        const int8_t *restrict row = network->rows[inputs->all[i]];
#pragma GCC unroll 12
        for (int unit = 0; unit < DDZ_WIDE; unit++) sums[unit] = (int16_t)(sums[unit] + row[unit]);
    }
}

KERNEL ddz_value judge(const ddz_network *network, const ddz_head *head, ddz_sums sums,
                       const ddz_inputs *more)
{
    int16_t *wide = sums.all;
    add_rows(network, more, wide);
    for (int unit = 0; unit < DDZ_WIDE; unit++) {
        int16_t rectified = (int16_t)(wide[unit] > 0 ? wide[unit] : 0);
        wide[unit] = (int16_t)(rectified < DDZ_FIRST_TOP ? rectified : DDZ_FIRST_TOP);
    }
    int64_t outputs[DDZ_OUTPUTS] = {0};
    for (int unit = 0; unit < DDZ_NARROW; unit++) {
        int32_t sum = head->biases[unit] * DDZ_FIRST_ONE;
#pragma GCC unroll 12
        for (int from = 0; from < DDZ_WIDE; from++) sum += head->weights[unit][from] * wide[from];
        int64_t narrow = sum > 0 ? sum / DDZ_FIRST_ONE : 0;
        for (int i = 0; i < DDZ_OUTPUTS; i++) outputs[i] += narrow * head->output_weights[i][unit];
    }
    int win = logistic((int)(outputs[0] / DDZ_ONE) + head->output_biases[0]);
    int beyond = (int)(outputs[1] / DDZ_ONE) + head->output_biases[1];
    return (ddz_value){win, 2 * win - DDZ_ONE + beyond};
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static void add_rows_avx2(const ddz_network *network,
                                                          const ddz_inputs *inputs, ddz_sums *sums)
{
    add_rows(network, inputs, sums->all);
}

__attribute__((target("avx2"))) static ddz_value
judge_avx2(const ddz_network *network, int head, const ddz_sums *sums, const ddz_inputs *more)
{
    return judge(network, &network->heads[head], *sums, more);
}
#endif

void ddz_network_add(const ddz_network *network, const ddz_inputs *inputs, ddz_sums *sums)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        add_rows_avx2(network, inputs, sums);
        return;
    }
#endif
    add_rows(network, inputs, sums->all);
}

ddz_value ddz_network_judge_portably(const ddz_network *network, int head, const ddz_sums *sums,
                                     const ddz_inputs *more)
{
    return judge(network, &network->heads[head], *sums, more);
}

ddz_value ddz_network_judge(const ddz_network *network, int head, const ddz_sums *sums,
                            const ddz_inputs *more)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return judge_avx2(network, head, sums, more);
#endif
    return ddz_network_judge_portably(network, head, sums, more);
}
