#include "bots/doudizhu/network.h"

#include <stdlib.h>

enum { UNIT_ONE = 512 }; /* 1.0 in what the hidden layers give out */

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the weights have their low byte first");
_Static_assert(DDZ_MOST_INPUTS *INT8_MAX <= INT16_MAX, "the first layer's sums fit");
_Static_assert((DDZ_WIDE * DDZ_WIDE_TOP * DDZ_WIDE_TOP + 1) * (int64_t)UNIT_ONE * DDZ_WEIGHT_TOP <
                   INT32_MAX,
               "the later layers' sums fit");

/* The loops are plain, and the compiler makes vector code of them. They are always inlined, so that
 * each caller compiles them for its own instruction set. */
#define KERNEL static inline __attribute__((always_inline))

/* gcc unrolls the vector code. clang would unroll first, and then make none. */
#ifdef __clang__
#define UNROLLED
#else
#define UNROLLED _Pragma("GCC unroll 12")
#endif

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
        UNROLLED
        for (int unit = 0; unit < DDZ_WIDE; unit++) sums[unit] = (int16_t)(sums[unit] + row[unit]);
    }
}

KERNEL int32_t dot(const int16_t *weights, const int16_t *units, int size)
{
    int32_t sum = 0;
    UNROLLED
    for (int i = 0; i < size; i++) sum += weights[i] * units[i];
    return sum;
}

KERNEL int16_t cut(int16_t sum, int16_t top)
{
    int16_t rectified = (int16_t)(sum > 0 ? sum : 0);
    return (int16_t)(rectified < top ? rectified : top);
}

KERNEL ddz_values judge(const ddz_network *network, const ddz_head *head, ddz_sums sums,
                        const ddz_inputs *more)
{
    int16_t *wide = sums.all;
    add_rows(network, more, wide);
    for (int unit = 0; unit < DDZ_WIDE; unit++) {
        int16_t sum = cut(wide[unit], DDZ_WIDE_TOP * DDZ_FIRST_ONE);
        const int divisor = DDZ_FIRST_ONE * DDZ_FIRST_ONE / UNIT_ONE;
        wide[unit] = (int16_t)((sum * sum + divisor / 2) / divisor);
    }
    int16_t narrow[DDZ_NARROW];
    for (int unit = 0; unit < DDZ_NARROW; unit++) {
        int32_t sum = head->biases[unit] * UNIT_ONE + dot(head->weights[unit], wide, DDZ_WIDE);
        sum = sum > 0 ? (sum + DDZ_ONE / 2) / DDZ_ONE : 0;
        narrow[unit] = (int16_t)(sum < DDZ_NARROW_TOP * UNIT_ONE ? sum : DDZ_NARROW_TOP * UNIT_ONE);
    }
    int outputs[DDZ_OUTPUTS];
    for (int i = 0; i < DDZ_OUTPUTS; i++)
        outputs[i] =
            head->output_biases[i] + dot(head->output_weights[i], narrow, DDZ_NARROW) / UNIT_ONE;
    ddz_values values;
    for (int kind = 0; kind < DDZ_ENEMY_KINDS; kind++) {
        int win = logistic(outputs[kind]);
        values.against[kind] =
            (ddz_value){win, 2 * win - DDZ_ONE + outputs[DDZ_ENEMY_KINDS + kind]};
    }
    return values;
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static void add_rows_avx2(const ddz_network *network,
                                                          const ddz_inputs *inputs, ddz_sums *sums)
{
    add_rows(network, inputs, sums->all);
}

__attribute__((target("avx2"))) static ddz_values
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

ddz_values ddz_network_judge_portably(const ddz_network *network, int head, const ddz_sums *sums,
                                      const ddz_inputs *more)
{
    return judge(network, &network->heads[head], *sums, more);
}

ddz_values ddz_network_judge(const ddz_network *network, int head, const ddz_sums *sums,
                             const ddz_inputs *more)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return judge_avx2(network, head, sums, more);
#endif
    return ddz_network_judge_portably(network, head, sums, more);
}
