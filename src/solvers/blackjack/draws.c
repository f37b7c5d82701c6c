#include "solvers/blackjack/draws.h"

#include <assert.h>

void cr_draws_start(cr_draws *draws, const uint8_t *cards, int count)
{
    cr_draw empty = {0};
    for (int i = 0; i < count; i++) {
        empty.hard_total += cards[i];
        empty.has_ace |= cards[i] == 1;
    }
    draws->all[0] = empty;
    draws->count = 1;
    memset(draws->slots, 0, sizeof draws->slots);
}

void cr_draws_extend(cr_draws *draws, int from, int value)
{
    cr_draw *before = &draws->all[from];
    if (before->hard_total + value > 21) return;
    cr_multiset cards = before->cards + cr_multiset_one(value);

    const size_t slot_count = sizeof draws->slots / sizeof draws->slots[0];
    size_t slot = (cards * UINT64_C(0x9E3779B97F4A7C15) >> 52) % slot_count;
    while (draws->slots[slot] && draws->all[draws->slots[slot]].cards != cards)
        slot = (slot + 1) % slot_count;
    if (!draws->slots[slot]) {
        assert(draws->count < CR_MOST_DRAWS);
        draws->slots[slot] = (uint16_t)draws->count;
        draws->all[draws->count++] = (cr_draw){
            .cards = cards,
            .size = (uint8_t)(before->size + 1),
            .hard_total = (uint8_t)(before->hard_total + value),
            .has_ace = before->has_ace || value == 1,
        };
    }
    before->next[value] = draws->slots[slot];
}
