#include "base/random.h"

#include <assert.h>

enum { DRAW_VALUES = UINT16_MAX + 1 };

cr_random cr_random_seeded(uint64_t seed)
{
    return (cr_random){.state = seed};
}

cr_random cr_random_from(cr_entropy entropy)
{
    return (cr_random){.entropy = entropy, .has_failed = !entropy.fill};
}

static int draw(cr_random *random)
{
    if (random->unused_count == 0) {
        cr_entropy entropy = random->entropy;
        random->has_failed |= !entropy.fill(entropy.context, random->unused, sizeof random->unused);
        random->unused_count = sizeof random->unused / sizeof random->unused[0];
    }
    return random->has_failed ? 0 : random->unused[--random->unused_count];
}

int cr_random_below(cr_random *random, int limit)
{
    assert(limit >= 1 && limit <= DRAW_VALUES);
    if (!random->entropy.fill) return (int)(cr_splitmix(&random->state) % (uint64_t)limit);

    /* A draw beyond the last whole multiple of the limit would favour the low numbers. */
    int value = draw(random);
    while (value - value % limit > DRAW_VALUES - limit) value = draw(random);
    return value % limit;
}

/* The Fisher-Yates shuffle, in the order that the manual promises. */
void cr_shuffle(cr_random *random, uint8_t *cards, int count)
{
    for (int place = count - 1; place > 0; place--) {
        int other = cr_random_below(random, place + 1);
        uint8_t card = cards[place];
        cards[place] = cards[other];
        cards[other] = card;
    }
}
