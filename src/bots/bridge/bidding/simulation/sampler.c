/* A Metropolis walk swaps cards among the three unseen hands, and so proposes deals on which they
 * fit what they have shown. The auction is then replayed, to see how partner would have bid each.
 */
#include "bots/bridge/bidding/simulation/sampler.h"

#include "base/random.h"
#include "bots/bridge/bidding/bidder.h"

enum { UNSEEN = CR_SEATS - 1 };
enum { PROPOSALS_PER_SAMPLE = 3, PROPOSALS = PROPOSALS_PER_SAMPLE * BID_SAMPLES };
enum { BURN_IN_SWAPS = 1000, SWAPS_PER_PROPOSAL = 150 };

/* Penalties, in bits: each halves the chance that the walk goes there. */
enum { UNEXPECTED_HAND = 6, PER_POINT = 3, PER_CARD = 4 };

typedef struct {
    uint8_t lengths[4];
    int hcp;
} hand_summary;

typedef struct {
    cr_bridge_card cards[CR_BRIDGE_HAND];
    hand_summary held;
    int penalty;
    bid_ranges ranges;
    bid_points points[BID_SHAPES]; /* that its calls allow, by shape_index */
} unseen_hand;

/* The combinatorial number system, in which the 560 shapes count from 0 with no gaps. */
static int shape_index(const uint8_t lengths[4])
{
    int one = lengths[0], two = one + lengths[1], three = two + lengths[2];
    return one + two * (two + 1) / 2 + three * (three + 1) * (three + 2) / 6;
}

static int distance(bid_range range, int value)
{
    return value < range.least ? range.least - value : value > range.most ? value - range.most : 0;
}

static int penalty_of(const unseen_hand *seat, const hand_summary *held)
{
    bid_points points = seat->points[shape_index(held->lengths)];
    if (points & bid_points_between(held->hcp, held->hcp)) return 0;
    bid_range hcp = seat->ranges.hcp;
    if (points)
        hcp = (bid_range){(int8_t)__builtin_ctz(points), (int8_t)(31 - __builtin_clz(points))};
    int penalty = UNEXPECTED_HAND + PER_POINT * distance(hcp, held->hcp) + (points ? 0 : PER_CARD);
    for (int suit = 0; suit < 4; suit++)
        penalty += PER_CARD * distance(seat->ranges.suits[suit], held->lengths[suit]);
    return penalty;
}

/* Adds a card for a `sign` of 1, and takes it away for -1. */
static void count_card(hand_summary *held, cr_bridge_card card, int sign)
{
    uint8_t *length = &held->lengths[cr_bridge_suit(card)];
    *length = (uint8_t)(*length + sign);
    held->hcp += sign * (cr_bridge_rank(card) > 10 ? cr_bridge_rank(card) - 10 : 0);
}

/* Scales the low 16 bits to a number below `limit`, and drops them. */
static int take_number(uint64_t *bits, int limit)
{
    int number = (int)(*bits & UINT16_MAX) * limit >> 16;
    *bits >>= 16;
    return number;
}

static void try_swap(unseen_hand unseen[UNSEEN], uint64_t bits)
{
    int first = take_number(&bits, UNSEEN);
    unseen_hand *seats[2] = {&unseen[first], &unseen[(first + 1) % UNSEEN]};
    cr_bridge_card *cards[2];
    for (int i = 0; i < 2; i++) cards[i] = &seats[i]->cards[take_number(&bits, CR_BRIDGE_HAND)];
    hand_summary held[2];
    int penalties[2], rise = 0;
    for (int i = 0; i < 2; i++) {
        held[i] = seats[i]->held;
        count_card(&held[i], *cards[i], -1);
        count_card(&held[i], *cards[1 - i], 1);
        penalties[i] = penalty_of(seats[i], &held[i]);
        rise += penalties[i] - seats[i]->penalty;
    }
    /* 16 random bits are left, and the swap needs `rise` of them to be zeros. */
    if (rise > 16 || (rise > 0 && bits >> (16 - rise))) return;
    cr_bridge_card swapped[2] = {*cards[1], *cards[0]};
    for (int i = 0; i < 2; i++) {
        *cards[i] = swapped[i];
        seats[i]->held = held[i];
        seats[i]->penalty = penalties[i];
    }
}

static void start_walk(const bid_auction *auction, cr_bridge_cards hand, unseen_hand unseen[UNSEEN])
{
    cr_bridge_cards left = CR_BRIDGE_ALL_CARDS & ~hand;
    memset(unseen, 0, UNSEEN * sizeof *unseen);
    for (int i = 0; left; i++, left &= left - 1) {
        cr_bridge_card card = (cr_bridge_card)__builtin_ctzll(left);
        unseen[i % UNSEEN].cards[i / UNSEEN] = card;
        count_card(&unseen[i % UNSEEN].held, card, 1);
    }
    for (int i = 0; i < UNSEEN; i++) {
        const bid_hands *hands = &bid_player_at(auction, (bid_relative_seat)(BID_LEFT + i))->hands;
        for (int j = 0; j < hands->count; j++)
            unseen[i].points[shape_index(hands->shapes[j].lengths)] = hands->shapes[j].points;
        unseen[i].ranges = bid_hands_ranges(hands);
        unseen[i].penalty = penalty_of(&unseen[i], &unseen[i].held);
    }
}

BID_OWN_FRAME static void propose(const bid_auction *auction, cr_bridge_cards hand, uint64_t seed,
                                  bid_sample *proposals)
{
    unseen_hand unseen[UNSEEN];
    start_walk(auction, hand, unseen);
    uint64_t state = seed ^ hand;
    cr_seat turn = auction->round.turn;
    for (int i = 0; i < PROPOSALS; i++) {
        for (int swaps = i ? SWAPS_PER_PROPOSAL : BURN_IN_SWAPS; swaps > 0; swaps--)
            try_swap(unseen, cr_splitmix(&state));
        proposals[i] = (bid_sample){0};
        proposals[i].hands[turn] = hand;
        for (int seat = 0; seat < UNSEEN; seat++)
            for (int j = 0; j < CR_BRIDGE_HAND; j++)
                proposals[i].hands[cr_seat_after(turn, 1 + seat)] |=
                    cr_bridge_only(unseen[seat].cards[j]);
    }
}

/* For each proposal, how many of partner's calls the rules would not have made. */
BID_OWN_FRAME static void count_mismatches(const bid_auction *auction, uint64_t seed,
                                           const bid_sample *proposals, uint8_t *mismatches)
{
    const cr_bridge_round *round = &auction->round;
    cr_seat partner = cr_seat_after(round->turn, 2);
    bid_auction replay;
    bid_rules rules;
    bid_start(&replay, round->dealer, round->vulnerability);
    replay.conventions = auction->conventions;
    for (int place = 0; place < round->call_count - 1; place++) {
        bid_gather_rules(&replay, &rules);
        for (int i = 0; i < PROPOSALS && replay.round.turn == partner; i++)
            if (bid_choose_rule(&replay, &rules, proposals[i].hands[partner], seed)->call !=
                round->calls[place])
                mismatches[i]++;
        bid_infer_by_rules(&replay, &rules, round->calls[place]);
    }
}

BID_OWN_FRAME void bid_sample_deals(const bid_auction *auction, cr_bridge_cards hand, uint64_t seed,
                                    bid_sample samples[BID_SAMPLES])
{
    bid_sample proposals[PROPOSALS];
    uint8_t mismatches[PROPOSALS] = {0};
    propose(auction, hand, seed, proposals);
    count_mismatches(auction, seed, proposals, mismatches);
    /* Neighbours in the walk are alike, so each pass takes proposals that lie apart. */
    for (int allowed = 0, taken = 0; taken < BID_SAMPLES; allowed++)
        for (int pass = 0; pass < PROPOSALS_PER_SAMPLE; pass++)
            for (int i = pass; i < PROPOSALS && taken < BID_SAMPLES; i += PROPOSALS_PER_SAMPLE)
                if (mismatches[i] == allowed) samples[taken++] = proposals[i];
}
