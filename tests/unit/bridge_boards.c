/* The bridge bot over whole seeded boards: transcripts that pin it, and matches against baselines.
 */
#include "bots/bridge/bidding/bidder.h"
#include "bots/bridge/play/player.h"
#include "formats/deal.h"
#include "rules/bridge/practice.h"
#include "rules/bridge/session.h"
#include "support/test.h"
#include "support/transcript.h"

/* The side that a baseline plays for, where there is none. */
enum { NO_SIDE = -1 };

static cr_bridge_round start_board(int board, cr_random *random)
{
    cr_bridge_round round;
    cr_bridge_start(&round, cr_bridge_shuffle(random), cr_bridge_board_dealer(board),
                    cr_bridge_board_vulnerability(board));
    return round;
}

/* The baseline bidder: with 12 points, it bids its longest suit once, if it can below the three
 * level. Otherwise it passes. */
static cr_bridge_call baseline_call(const bid_auction *auction, cr_bridge_cards hand)
{
    cr_suit longest = CR_CLUBS;
    for (cr_suit suit = CR_DIAMONDS; suit < CR_NO_SUIT; suit++)
        if (count_of(in_suit(hand, suit)) >= count_of(in_suit(hand, longest))) longest = suit;
    int level = bid_cheapest_level(auction->round.contract.bid, longest);
    bool bids = cr_bridge_high_card_points(hand) >= 12 && level < 3 &&
                !bid_player_at(auction, BID_SELF)->has_acted;
    return bids ? cr_bridge_bid(level, longest) : CR_CALL_PASS;
}

/* The baseline card player: any legal card. */
static cr_bridge_card baseline_card(const cr_bridge_round *round)
{
    cr_bridge_cards legal = cr_bridge_legal_cards(round);
    for (int skipped = random_below(count_of(legal)); skipped > 0; skipped--) legal &= legal - 1;
    return lowest_of(legal);
}

/* Writes each call and its meaning to `out`, unless that is NULL. */
static void bid_board(cr_bridge_round *round, int baseline_side, cr_buffer *out)
{
    bid_auction auction;
    bid_start(&auction, round->dealer, round->vulnerability);
    while (round->phase == CR_BRIDGE_AUCTION) {
        cr_bridge_cards hand = round->deal.hands[round->turn];
        bid_meaning meaning;
        cr_bridge_call call = (int)cr_side_of(round->turn) == baseline_side
                                  ? baseline_call(&auction, hand)
                                  : bid_choose(&auction, hand, 0, NULL);
        if (bid_infer(&auction, call, out ? &meaning : NULL) && out) {
            cr_buffer_printf(out, "  %s %-4s ", cr_seat_name(round->turn),
                             cr_bridge_call_name(call));
            bid_describe(&meaning, out);
            cr_buffer_add_char(out, '\n');
        }
        REQUIRE(cr_bridge_make_call(round, call));
    }
}

static void play_board(cr_bridge_round *round, bot_level level, int baseline_side)
{
    while (round->phase == CR_BRIDGE_PLAY) {
        cr_bridge_card card;
        if ((int)cr_side_of(round->turn) == baseline_side) {
            card = baseline_card(round);
        } else {
            bridge_view view = bridge_view_of(round);
            REQUIRE(play_choose(&view, &(play_options){.level = level}, &card) == DD_ANSWERED);
        }
        REQUIRE(cr_bridge_play_card(round, card));
    }
}

static void write_play(cr_buffer *out, const cr_bridge_round *round)
{
    if (!round->play_count) return;
    for (int i = 0; i < cr_bridge_tricks_started(round); i++) {
        cr_bridge_trick trick = cr_bridge_trick_at(round, i);
        cr_buffer_printf(out, "  Trick %2d, %s leads:", i + 1, cr_seat_name(trick.leader));
        for (int place = 0; place < trick.count; place++)
            cr_buffer_printf(out, " %s", cr_bridge_card_name(trick.cards[place]));
        cr_buffer_add_char(out, '\n');
    }
    cr_buffer_printf(out, "  %s takes %d tricks in %s\n", cr_seat_name(round->contract.declarer),
                     cr_bridge_declarers_tricks(round), cr_bridge_call_name(round->contract.bid));
}

static const struct {
    const char *label;
    int boards;
    bool is_played;
    bot_level level;
} transcripts[] = {
    {"bridge-auctions", 48, false, BOT_EASY},
    {"bridge-easy", 8, true, BOT_EASY},
    {"bridge-normal", 2, true, BOT_NORMAL},
};

TEST_TABLE(its_boards_are_as_in_the_transcript, transcripts)
{
    static char space[1 << 16];
    cr_buffer out = CR_BUFFER_IN(space);
    cr_random random = cr_random_seeded((uint64_t)row + 1);
    for (int board = 1; board <= transcripts[row].boards; board++) {
        cr_bridge_round round = start_board(board, &random);
        cr_buffer_printf(&out, "%sBoard %d, vulnerable: %s\n  ", board > 1 ? "\n" : "", board,
                         cr_vulnerability_name(round.vulnerability));
        deal_write(&out, &round.deal);
        cr_buffer_add_char(&out, '\n');
        bid_board(&round, NO_SIDE, &out);
        if (transcripts[row].is_played) play_board(&round, transcripts[row].level, NO_SIDE);
        write_play(&out, &round);
    }
    ck_assert(!out.error);
    expect_transcript(transcripts[row].label, cr_buffer_string(&out));
}

static int north_south_score(const cr_bridge_round *round)
{
    if (round->contract.bid == CR_CALL_PASS) return 0;
    return cr_bridge_north_south_score(round->contract, round->vulnerability,
                                       cr_bridge_declarers_tricks(round));
}

/* A team match: each board is played twice, with the baseline on each side in turn. The baseline
 * only bids, or only plays the cards, and `easy` does the rest. Returns the bot's IMPs a board. */
static double play_match(int boards, bool baseline_bids)
{
    cr_random random = cr_random_seeded(7);
    int imps = 0;
    for (int board = 1; board <= boards; board++) {
        cr_bridge_round dealt = start_board(board, &random);
        int scores[2];
        for (int side = 0; side < 2; side++) {
            cr_bridge_round round = dealt;
            bid_board(&round, baseline_bids ? side : NO_SIDE, NULL);
            play_board(&round, BOT_EASY, baseline_bids ? NO_SIDE : side);
            scores[side] = north_south_score(&round);
        }
        imps += cr_bridge_imps(scores[cr_side_of(CR_EAST)] - scores[cr_side_of(CR_NORTH)]);
    }
    return (double)imps / boards;
}

TEST(its_bidding_beats_a_pair_that_only_bids_its_longest_suits)
{
    ck_assert_double_gt(play_match(80, true), 2);
}

TEST(its_card_play_beats_random_cards)
{
    ck_assert_double_gt(play_match(30, false), 6);
}
