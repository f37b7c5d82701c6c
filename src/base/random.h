/* The shuffle that all three games share, and the numbers that drive it. */
#ifndef CARDRULES_BASE_RANDOM_H
#define CARDRULES_BASE_RANDOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* SplitMix64. Seeded deals are the same in every release, so this must never change. */
static inline uint64_t cr_splitmix(uint64_t *state)
{
    uint64_t bits = *state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

enum { CR_ENTROPY_BYTES = 256 }; /* the most that getentropy gives at once */

/* The system's cryptographic source, which the host supplies. */
typedef struct {
    bool (*fill)(void *context, void *bytes, size_t size); /* false where it cannot */
    void *context;
} cr_entropy;

/* Either a seeded generator, or fresh entropy for every number. */
typedef struct {
    uint64_t state;
    cr_entropy entropy; /* its `fill` is NULL with a seed */
    uint16_t unused[CR_ENTROPY_BYTES / sizeof(uint16_t)];
    int unused_count;
    bool has_failed; /* the entropy ran out, and the numbers since then are not random */
} cr_random;

cr_random cr_random_seeded(uint64_t seed);
cr_random cr_random_from(cr_entropy entropy);

/* From 0 to `limit` - 1, for a limit of 1 to 65,536. */
int cr_random_below(cr_random *random, int limit);

void cr_shuffle(cr_random *random, uint8_t *cards, int count);

#endif
