#include "bots/bridge/play/sampler.h"

#include <assert.h>

enum { BURN_IN_SWAPS = 600, SWAPS_PER_DEAL = 80 };

static int penalty_of(const play_sampler *sampler, cr_bridge_cards swapped)
{
    return play_hand_penalty(&sampler->evidence[0], sampler->held[0] ^ swapped) +
           play_hand_penalty(&sampler->evidence[1], sampler->held[1] ^ swapped);
}

/* True once in 2^bits times. */
static bool accepts_swap(cr_random *random, int bits)
{
    return bits <= 0 || (bits <= 16 && cr_random_below(random, 1 << bits) == 0);
}

static void walk(play_sampler *sampler, int swaps)
{
    int rest = sampler->movable_count - sampler->split;
    if (sampler->split == 0 || rest == 0) return;
    /* With two cards left, an even number of swaps would always end where it began. */
    swaps += cr_random_below(&sampler->random, 2);
    while (swaps-- > 0) {
        cr_bridge_card *first =
            &sampler->movable[cr_random_below(&sampler->random, sampler->split)];
        cr_bridge_card *second =
            &sampler->movable[sampler->split + cr_random_below(&sampler->random, rest)];
        cr_bridge_cards swapped = cr_bridge_only(*first) | cr_bridge_only(*second);
        int penalty = penalty_of(sampler, swapped);
        if (!accepts_swap(&sampler->random, penalty - sampler->penalty)) continue;
        sampler->penalty = penalty;
        sampler->held[0] ^= swapped;
        sampler->held[1] ^= swapped;
        cr_bridge_card card = *first;
        *first = *second;
        *second = card;
    }
}

bool play_sampler_open(play_sampler *sampler, const play_position *at, uint64_t seed)
{
    cr_seat seats[CR_SEATS];
    int hidden = 0;
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++)
        if (!at->round->deal.known[seat]) seats[hidden++] = seat;
    assert(hidden == 2);
    cr_bridge_cards first = at->may_hold[seats[0]], second = at->may_hold[seats[1]];
    cr_bridge_cards movable = first & second;
    *sampler = (play_sampler){
        .evidence = {play_evidence_about(at, seats[0]), play_evidence_about(at, seats[1])},
        .held = {first & ~movable, second & ~movable},
        .split = CR_BRIDGE_HAND - count_of(at->played_by[seats[0]] | (first & ~movable)),
        .random = cr_random_seeded(seed),
    };
    if ((first | second) != at->unseen || sampler->split < 0 || sampler->split > count_of(movable))
        return false;

    EACH_CARD(card, movable)
    sampler->movable[sampler->movable_count++] = card;
    cr_shuffle(&sampler->random, sampler->movable, sampler->movable_count);
    for (int i = 0; i < sampler->movable_count; i++)
        sampler->held[i >= sampler->split] |= cr_bridge_only(sampler->movable[i]);
    sampler->penalty = penalty_of(sampler, 0);
    walk(sampler, BURN_IN_SWAPS);
    return true;
}

cr_bridge_deal play_sample(play_sampler *sampler)
{
    walk(sampler, SWAPS_PER_DEAL);
    const play_position *at = sampler->evidence[0].at;
    cr_bridge_deal deal = at->round->deal;
    for (int i = 0; i < 2; i++) {
        cr_seat seat = sampler->evidence[i].seat;
        deal.hands[seat] = sampler->held[i] | at->played_by[seat];
        deal.known[seat] = true;
    }
    return deal;
}
