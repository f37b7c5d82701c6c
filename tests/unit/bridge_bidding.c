/* What holds of the bridge bidder in any auction. bridge_conventions.c has particular ones. */
#include "bots/bridge/bidding/bidder.h"
#include "bots/bridge/bidding/sayc/tables.h"
#include "bots/bridge/bidding/system/row.h"
#include "rules/bridge/practice.h"
#include "support/test.h"

/* A heading's words are counted by its spaces. */
static bool is_evenly_spaced(const char *heading)
{
    for (const char *at = heading; *at; at++) {
        if (*at == ',' && at[1] != ' ') return false;
        if (*at == ' ' && (at == heading || strchr(" ,", at[1]))) return false;
    }
    return true;
}

static void check_chapter(const sayc_table *chapter)
{
    for (const sayc_table *table = chapter; table->heading; table++) {
        ck_assert_msg(is_evenly_spaced(table->heading), "in \"%s\"", table->heading);
        for (cr_text rows = cr_text_of(table->rows); rows.size;) {
            cr_text row = bid_take_until(&rows, '\n');
            ck_assert_msg(bid_row_is_valid(row), "under \"%s\": %.*s", table->heading,
                          (int)row.size, row.start);
        }
    }
}

TEST(every_row_is_in_the_notation)
{
    ck_assert(is_evenly_spaced(sayc_before_slam));
    check_chapter(sayc_slams);
    for (const sayc_table *const *chapter = sayc_chapters; *chapter; chapter++)
        check_chapter(*chapter);
}

static const struct {
    const char *label;
} bad_rows[] = {{"8C | 12+"},    {"1Q | 12+"},         {"1C | 14-12"},
                {"1C | strong"}, {"1C | C4+ | lower"}, {"1C? | C4+"}};

TEST_TABLE(a_mistyped_row_is_noticed, bad_rows)
{
    ck_assert(!bid_row_is_valid(cr_text_of(bad_rows[row].label)));
}

TEST(a_set_of_one_shape_is_expected_to_be_strength_what_that_shape_is)
{
    bid_hands all;
    bid_hands_fill(&all);
    for (int i = 0; i < all.count; i++) {
        bid_hands one = {.shapes = {all.shapes[i]}, .count = 1};
        bid_estimate estimate = bid_hands_estimate(&one);
        for (cr_suit strain = CR_CLUBS; strain <= CR_NO_SUIT; strain++)
            ck_assert_int_eq(estimate.credit[strain],
                             bid_shape_credit(all.shapes[i].lengths, BID_STRENGTH, strain));
    }
}

/* Low calls are the likeliest, so that the auction lasts. */
static cr_bridge_call random_call(const cr_bridge_round *round)
{
    for (;;) {
        int call = random_below(2) ? random_below(CR_FIRST_BID)
                                   : round->contract.bid + 1 + random_below(1 + random_below(14));
        if (call < CR_BRIDGE_CALLS && cr_bridge_may_call(round, (cr_bridge_call)call))
            return (cr_bridge_call)call;
    }
}

static void check_words(const bid_meaning *meaning)
{
    char space[BID_MAX_TEXT];
    cr_buffer text = CR_BUFFER_IN(space);
    bid_describe(meaning, &text);
    REQUIRE(!text.error && text.size > 0);
}

static cr_bridge_call checked_choice(const bid_auction *auction, cr_bridge_cards hand)
{
    bid_meaning given;
    bid_meaning understood;
    cr_bridge_call call = bid_choose(auction, hand, (uint64_t)random_below(100), &given);
    REQUIRE(cr_bridge_may_call(&auction->round, call));
    REQUIRE(bid_explain(auction, call, &understood));
    REQUIRE(memcmp(&given.shows, &understood.shows, sizeof given.shows) == 0);
    REQUIRE(bid_ranges_fit(&given.shows, hand));
    check_words(&given);
    return call;
}

static const struct {
    const char *label;
    int odd_calls; /* in a hundred */
} tables[] = {{"four robots", 0}, {"a few odd calls", 15}, {"many", 50}, {"nothing else", 100}};

TEST_TABLE(in_any_auction_its_call_is_legal_and_its_meaning_true, tables)
{
    cr_random random = cr_random_seeded((uint64_t)row);
    for (int board = 1; board <= 250; board++) {
        cr_bridge_deal deal = cr_bridge_shuffle(&random);
        bid_auction auction;
        bid_start(&auction, cr_bridge_board_dealer(board), cr_bridge_board_vulnerability(board));
        while (auction.round.phase == CR_BRIDGE_AUCTION) {
            cr_seat seat = auction.round.turn;
            cr_bridge_call call = checked_choice(&auction, deal.hands[seat]);
            if (random_below(100) < tables[row].odd_calls) call = random_call(&auction.round);
            bid_meaning meaning;
            if (bid_infer(&auction, call, &meaning)) check_words(&meaning);
            if (!tables[row].odd_calls)
                REQUIRE(bid_ranges_fit(&auction.shown[seat], deal.hands[seat]));
        }
    }
}

TEST(it_has_a_call_throughout_the_longest_auction)
{
    cr_random random = cr_random_seeded(1);
    cr_bridge_deal deal = cr_bridge_shuffle(&random);
    bid_auction auction;
    bid_start(&auction, CR_NORTH, CR_BOTH_VULNERABLE);
    const cr_bridge_round *round = &auction.round;
    while (round->phase == CR_BRIDGE_AUCTION) {
        checked_choice(&auction, deal.hands[round->turn]);
        cr_bridge_call call = CR_CALL_PASS;
        if (round->passes == (round->contract.bid ? 2 : 3))
            for (call = CR_CALL_DOUBLE; call < CR_BRIDGE_CALLS && !cr_bridge_may_call(round, call);)
                call++;
        bid_infer(&auction, call % CR_BRIDGE_CALLS, NULL);
    }
    ck_assert_int_eq(round->call_count, CR_LONGEST_AUCTION);
}
