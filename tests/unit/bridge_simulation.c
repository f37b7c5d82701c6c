/* The bidder's simulation. bridge_bidding.c checks its calls' meanings in random auctions. */
#include "bots/bridge/bidding/bidder.h"
#include "bots/bridge/bidding/simulation/candidates.h"
#include "bots/bridge/bidding/simulation/estimator.h"
#include "bots/bridge/bidding/simulation/rollout.h"
#include "bots/bridge/bidding/simulation/scoring.h"
#include "bots/bridge/bidding/simulation/simulation.h"
#include "bots/bridge/bidding/system/notation.h"
#include "rules/bridge/practice.h"
#include "support/test.h"

/* Reads "AK2.Q43.J765.982". */
static cr_bridge_cards hand_from(const char *text)
{
    static const char ranks[] = "23456789TJQKA";
    cr_bridge_cards hand = 0;
    for (int suit = CR_SPADES; *text; text++) {
        if (*text == '.')
            suit--;
        else
            hand |= cr_bridge_only(
                cr_bridge_card_of((cr_suit)suit, 2 + (int)(strchr(ranks, *text) - ranks)));
    }
    REQUIRE(cr_bridge_count(hand) == CR_BRIDGE_HAND);
    return hand;
}

/* North deals, and nobody is vulnerable. */
static void start_with(bid_auction *auction, const char *calls, bid_conventions conventions)
{
    bid_start(auction, CR_NORTH, CR_NONE_VULNERABLE);
    auction->conventions = conventions;
    cr_text rest = cr_text_of(calls);
    for (cr_text word; (word = bid_take_word(&rest)).size;) {
        cr_bridge_call call;
        REQUIRE(cr_bridge_call_parse(word, &call));
        bid_infer(auction, call, NULL);
    }
}

static const struct {
    const char *label, *hand;
} sampled[] = {{"1NT Pass", "K84.QT73.J92.Q65"},
               {"1S 3H", "K84.73.AJ92.Q654"},
               {"2C Pass 2D Pass 2NT Pass", "984.QT73.J92.765"},
               {"1D 1H 1S 4H Pass Pass", "KJ84.7.AT92.Q654"}};

TEST_TABLE(sampled_deals_are_whole_and_fit_the_auction, sampled)
{
    bid_auction auction;
    start_with(&auction, sampled[row].label, 0);
    cr_bridge_cards hand = hand_from(sampled[row].hand);
    bid_sample samples[BID_SAMPLES];
    bid_sample_deals(&auction, hand, 1, samples);
    int fitting = 0;
    for (int i = 0; i < BID_SAMPLES; i++) {
        const cr_bridge_cards *hands = samples[i].hands;
        REQUIRE(hands[auction.round.turn] == hand);
        REQUIRE((hands[0] | hands[1] | hands[2] | hands[3]) == CR_BRIDGE_ALL_CARDS);
        REQUIRE(i == 0 || memcmp(hands, samples[i - 1].hands, sizeof samples[i].hands) != 0);
        bool fits = true;
        for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++) {
            REQUIRE(cr_bridge_count(hands[seat]) == CR_BRIDGE_HAND);
            fits &= seat == auction.round.turn ||
                    bid_hands_include(&auction.players[seat].hands, hands[seat]);
        }
        fitting += fits;
    }
    ck_assert_int_ge(fitting, BID_SAMPLES * 9 / 10);
}

TEST(samples_that_share_a_rollout_end_as_each_would_alone)
{
    bid_auction auction;
    start_with(&auction, "1H 1S", 0);
    bid_sample samples[BID_SAMPLES];
    bid_sample_deals(&auction, hand_from("84.KT7.QJ92.Q654"), 1, samples);
    cr_bridge_contract contracts[BID_SAMPLES];
    bid_rollouts rollouts = {.auction = &auction, .samples = samples, .count = BID_SAMPLES};
    REQUIRE(bid_roll_out(&rollouts, cr_bridge_bid(2, CR_HEARTS), contracts));
    int changes = 0;
    for (int i = 0; i < BID_SAMPLES; i++) {
        start_with(&auction, "1H 1S 2H", 0);
        while (auction.round.phase == CR_BRIDGE_AUCTION)
            bid_infer(&auction, bid_choose(&auction, samples[i].hands[auction.round.turn], 0, NULL),
                      NULL);
        ck_assert_str_eq(cr_bridge_contract_name(contracts[i]),
                         cr_bridge_contract_name(auction.round.contract));
        ck_assert_int_eq(contracts[i].declarer, auction.round.contract.declarer);
        changes += contracts[i].bid != contracts[0].bid;
    }
    ck_assert_int_gt(changes, 0);
}

/* North-South take all the tricks in spades, with 33 points and nine trumps. */
static bid_sample strong_deal(void)
{
    return (bid_sample){{hand_from("AKQ32.AK2.K32.32"), hand_from("J9.JT98.JT98.JT9"),
                         hand_from("T654.Q43.AQ4.AKQ"), hand_from("87.765.765.87654")}};
}

TEST(a_safe_game_gains_on_a_partscore_by_the_imp_scale)
{
    bid_sample deal = strong_deal();
    cr_bridge_contract game = {cr_bridge_bid(4, CR_SPADES), 0, CR_NORTH};
    cr_bridge_contract partscore = {cr_bridge_bid(2, CR_SPADES), 0, CR_NORTH};
    ck_assert_int_eq(bid_expected_gain(&deal, CR_NONE_VULNERABLE, game, partscore),
                     (intmax_t)6 * BID_IMP);
    ck_assert_int_eq(bid_expected_gain(&deal, CR_NS_VULNERABLE, partscore, game),
                     (intmax_t)-10 * BID_IMP);
}

TEST(the_estimate_does_not_depend_on_the_names_of_suits_or_seats)
{
    bid_sample deal = strong_deal(), turned;
    for (int seat = 0; seat < CR_SEATS; seat++)
        turned.hands[(seat + 1) % CR_SEATS] = deal.hands[seat] << 16 | deal.hands[seat] >> 48;
    bid_features one = bid_features_of(deal.hands, CR_NORTH, CR_SPADES);
    bid_features other = bid_features_of(turned.hands, CR_EAST, CR_CLUBS);
    int estimate = bid_estimate_tricks(bid_trained_network, &one);
    ck_assert_int_eq(estimate, bid_estimate_tricks(bid_trained_network, &other));
    ck_assert_int_gt(estimate, (intmax_t)12 * BID_ONE);
}

static const struct {
    const char *label, *hand;
    bid_conventions conventions;
} conventional[] = {
    {"1NT Pass 2D Pass", "AQ84.73.AKJ2.Q65", 0},
    {"1NT Pass 4D Pass", "AQ84.73.AKJ2.Q65", 1U << BID_TEXAS},
    {"1S Pass 2NT Pass", "KQJ84.Q73.K92.Q6", 0},
    {"1S Pass 3S Pass 4NT Pass 5D Pass 5S Pass", "K984.A73.KJ92.65", 0},
};

TEST_TABLE(a_conventions_call_is_never_replaced, conventional)
{
    bid_auction auction;
    cr_bridge_call chosen;
    start_with(&auction, conventional[row].label, conventional[row].conventions);
    ck_assert(!bid_list_candidates(&auction, hand_from(conventional[row].hand), 0, &chosen));
}

static bool is_always_requested(void *polls)
{
    ++*(int *)polls;
    return true;
}

/* The contract that the rules reach after a call. */
static cr_bridge_contract contract_after(const bid_auction *auction, const bid_sample *deal,
                                         cr_bridge_call call)
{
    cr_bridge_contract contract;
    REQUIRE(bid_roll_out(&(bid_rollouts){.auction = auction, .samples = deal, .count = 1}, call,
                         &contract));
    return contract;
}

/* The gain is measured on the real deal, which simulation has not seen. */
TEST(simulation_changes_some_calls_and_gains_by_it_unless_it_is_stopped)
{
    cr_random random = cr_random_seeded(1);
    int changes = 0, gain = 0, polls = 0;
    bid_options easy = {.level = BOT_EASY}, normal = {.level = BOT_NORMAL};
    bid_options stopped = {.level = BOT_NORMAL, .stop = {is_always_requested, &polls}};
    for (int board = 1; board <= 150; board++) {
        bid_sample deal;
        memcpy(deal.hands, cr_bridge_shuffle(&random).hands, sizeof deal.hands);
        bid_auction auction;
        bid_start(&auction, cr_bridge_board_dealer(board), cr_bridge_board_vulnerability(board));
        while (auction.round.phase == CR_BRIDGE_AUCTION) {
            cr_bridge_cards hand = deal.hands[auction.round.turn];
            cr_bridge_call by_rule = bid_choose(&auction, hand, 0, NULL);
            cr_bridge_call call = bid_decide(&auction, hand, &normal, NULL);
            if (call != by_rule) {
                changes++;
                REQUIRE(bid_decide(&auction, hand, &normal, NULL) == call);
                REQUIRE(bid_decide(&auction, hand, &easy, NULL) == by_rule);
                REQUIRE(bid_decide(&auction, hand, &stopped, NULL) == by_rule);
                gain += (cr_side_of(auction.round.turn) == CR_NORTH_SOUTH ? 1 : -1) *
                        bid_expected_gain(&deal, auction.round.vulnerability,
                                          contract_after(&auction, &deal, call),
                                          contract_after(&auction, &deal, by_rule));
            }
            bid_infer(&auction, by_rule, NULL);
        }
    }
    ck_assert_int_ge(changes, 15);
    ck_assert_int_eq(polls, changes);
    ck_assert_int_gt(gain, 0);
}
