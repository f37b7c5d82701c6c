/* Whatever partner calls, and whatever the conventions, the bidder does not strand partner. */
#include <stdio.h>

#include "bots/bridge/bidding/bidder.h"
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
    bool needs_answer = !bid_is_forced(&auction) && is_plainly_artificial(&auction, bid);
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
