/* Whatever partner calls, and whatever the conventions, the bidder does not strand partner. */
#include <stdio.h>

#include "bots/bridge/bidding/bidder.h"
#include "bots/bridge/bidding/judgement/judgement.h"
#include "rules/bridge/practice.h"
#include "support/test.h"

static bid_conventions random_conventions(void)
{
    bid_conventions list = (bid_conventions)random_below(1 << BID_CONVENTION_COUNT);
    return list >> BID_KEYCARD_1430 & 1 ? list & ~(1U << BID_KEYCARD_3014) : list;
}

/* A bid that nobody would mean as natural: one in a suit in which an opponent has shown five cards
 * and we have shown none; or 5NT, but for a sign-off after an asking bid. */
static bool is_plainly_artificial(const bid_auction *auction, cr_bridge_call bid)
{
    cr_suit suit = cr_bridge_strain(bid);
    if (suit == CR_NO_SUIT)
        return cr_bridge_level(bid) == 5 && !bid_player_at(auction, BID_SELF)->has_shown_aces &&
               !bid_player_at(auction, BID_PARTNER)->has_shown_aces;
    cr_seat seat = auction->round.turn;
    return cr_bridge_level(bid) <= 5 && !(bid_our_suits(auction) >> suit & 1) &&
           (auction->shown[cr_seat_after(seat, BID_LEFT)].suits[suit].least >= 5 ||
            auction->shown[cr_seat_after(seat, BID_RIGHT)].suits[suit].least >= 5);
}

/* Makes a bid, and a pass by the next hand. Returns whether the bid needed an answer. */
static bool check_answer(bid_auction auction, cr_bridge_call bid, cr_bridge_cards hand)
{
    bool needs_answer = is_plainly_artificial(&auction, bid);
    bid_meaning meaning;
    needs_answer |= bid_infer(&auction, bid, &meaning) && meaning.is_forcing;
    if (!needs_answer) return false;
    bid_infer(&auction, CR_CALL_PASS, NULL);
    if (bid_choose(&auction, hand, 0, NULL) != CR_CALL_PASS) return true;

    char calls[3 * CR_LONGEST_AUCTION + 1] = "";
    for (int i = 0, size = 0; i < auction.round.call_count; i++) {
        cr_bridge_call call = auction.round.calls[i];
        size += call < CR_FIRST_BID ? sprintf(calls + size, " %c", "-XR"[call])
                                    : sprintf(calls + size, " %d%c", cr_bridge_level(call),
                                              "CDHSN"[cr_bridge_strain(call)]);
    }
    ck_abort_msg("it passes out%s, with conventions %#x", calls, auction.conventions);
    return true;
}

TEST(it_never_passes_out_a_forcing_bid_or_a_cue_bid)
{
    cr_random random = cr_random_seeded(24);
    int answered = 0;
    for (int board = 1; board <= 300; board++) {
        cr_bridge_deal deal = cr_bridge_shuffle(&random);
        bid_auction auction;
        bid_start(&auction, cr_bridge_board_dealer(board), cr_bridge_board_vulnerability(board));
        auction.conventions = random_conventions();
        while (auction.round.phase == CR_BRIDGE_AUCTION) {
            cr_seat seat = auction.round.turn;
            cr_bridge_call call = bid_choose(&auction, deal.hands[seat], 0, NULL);
            cr_bridge_call last = auction.round.contract.bid;
            for (int i = 0; i < 3 && last != CR_CALL_PASS; i++) {
                int bid = i == 0 && call >= CR_FIRST_BID ? call : last + 1 + random_below(15);
                if (bid >= cr_bridge_bid(7, CR_CLUBS)) continue;
                answered += check_answer(auction, (cr_bridge_call)bid,
                                         deal.hands[cr_seat_after(seat, BID_PARTNER)]);
                if (random_below(25) == 0) call = (cr_bridge_call)bid;
            }
            bid_infer(&auction, call, NULL);
        }
    }
    ck_assert_int_gt(answered, 1000);
}

/* Judgement's rules for the opener's second call, cut down to one that needs nine cards. */
TEST(a_bid_that_only_a_freak_would_make_is_taken_for_an_ordinary_hand)
{
    bid_auction auction;
    bid_start(&auction, CR_NORTH, CR_BOTH_VULNERABLE);
    const cr_bridge_call calls[] = {cr_bridge_bid(1, CR_SPADES), cr_bridge_bid(2, CR_HEARTS),
                                    CR_CALL_PASS, CR_CALL_PASS};
    for (int i = 0; i < COUNT(calls); i++) bid_infer(&auction, calls[i], NULL);
    const bid_hands *before = &bid_player_at(&auction, BID_SELF)->hands;

    static bid_rules rules = {.count = 1};
    cr_bridge_call call = cr_bridge_bid(3, CR_DIAMONDS);
    rules.all[0] = bid_rule_for(call);
    bid_require_length(&rules.all[0], CR_DIAMONDS, 9, CR_BRIDGE_HAND);
    bid_hands after;
    bid_hands_fill(&after);
    REQUIRE(bid_rules_narrow(&rules, call, &after));

    bid_doubt_rare_call(&auction, &rules, call, before, &after);
    bid_ranges ranges = bid_hands_ranges(&after);
    ck_assert_int_eq(ranges.suits[CR_SPADES].least, 5);
    ck_assert_int_eq(ranges.suits[CR_DIAMONDS].least, 4);
    ck_assert_int_eq(ranges.hcp.least, bid_hands_ranges(before).hcp.least);
}
