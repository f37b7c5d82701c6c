/* What holds of the bridge bidder in any auction. bridge_conventions.c has particular ones. */
#include <pthread.h>
#include <stdlib.h>
#include <strings.h>

#include "bots/bridge/bidding/bidder.h"
#include "bots/bridge/bidding/simulation/simulation.h"
#include "bots/bridge/bidding/system/system.h"
#include "rules/bridge/practice.h"
#include "support/test.h"

TEST(every_heading_and_row_parses)
{
    const bid_system *system = bid_sayc();
    ck_assert_msg(!system->bad_heading, "under \"%s\": %.*s", system->bad_heading,
                  (int)system->bad_row.size, system->bad_row.size ? system->bad_row.start : "");
    ck_assert_int_gt(system->table_count, system->slam_table_count);
}

static void *count_rows(void *count)
{
    *(int *)count = bid_sayc()->row_count;
    return NULL;
}

/* Each test has a process of its own, so nothing has parsed the tables yet. */
TEST(threads_that_race_to_parse_the_tables_all_see_the_whole)
{
    pthread_t threads[8];
    int counts[COUNT(threads)];
    for (int i = 0; i < COUNT(threads); i++)
        REQUIRE(pthread_create(&threads[i], NULL, count_rows, &counts[i]) == 0);
    for (int i = 0; i < COUNT(threads); i++) REQUIRE(pthread_join(threads[i], NULL) == 0);
    for (int i = 0; i < COUNT(threads); i++) ck_assert_int_eq(counts[i], bid_sayc()->row_count);
    ck_assert_int_gt(counts[0], 0);
}

static const struct {
    const char *label;
} bad_headings[] = {{"8C -"},     {"1Q -"},         {"1NX -"},  {"1C XXX"},
                    {"1C ... -"}, {"transfer:Q -"}, {"1C -//X"}};

TEST_TABLE(a_mistyped_heading_is_noticed, bad_headings)
{
    static bid_heading_store store;
    ck_assert(bid_parse_heading("1C -/X, ... transfer:D -", &store, &(bid_heading){0}));
    ck_assert(!bid_parse_heading(bad_headings[row].label, &store, &(bid_heading){0}));
}

static const struct {
    const char *label;
} bad_rows[] = {{"8C | 12+"},         {"1Q | 12+"},       {"1C | 14-12"}, {"1C | strong"},
                {"1C | C4+ | lower"}, {"1C? | C4+"},      {"1C | C"},     {"1C | bal4"},
                {"1C | C>="},         {"1C | stopper:Q"}, {" | C4+"}};

TEST_TABLE(a_mistyped_row_is_noticed, bad_rows)
{
    ck_assert(!bid_parse_row(cr_text_of(bad_rows[row].label), &(bid_row){0}));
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

/* Reads a part such as "5+ hearts" or "15–17 points". A "+" leaves `most` at -1. */
static bool read_range(const char *part, const char *unit, bid_range *range)
{
    char *end;
    range->least = range->most = (int8_t)strtol(part, &end, 10);
    if (end == part) return false;
    if (*end == '+') {
        range->most = -1;
        end++;
    } else if (strncmp(end, "–", strlen("–")) == 0) {
        range->most = (int8_t)strtol(end + strlen("–"), &end, 10);
    }
    return *end == ' ' && strncmp(end + 1, unit, strlen(unit)) == 0;
}

/* Whether a range in the text is the one that was inferred, and lies within the reply's numbers. */
static bool agrees(bid_range said, bid_range inferred, bid_range shown, bool is_usual)
{
    bool is_open = said.most < 0;
    if (is_open) said.most = inferred.most;
    if (said.least > said.most || said.least < shown.least || said.most > shown.most) return false;
    if (is_usual) return said.least >= inferred.least && said.most <= inferred.most;
    return said.least == inferred.least && said.most == inferred.most;
}

/* Reads the text back, part by part, and compares it with the numbers. */
static void check_words(const bid_meaning *meaning)
{
    bid_ranges shown = meaning->shows;
    static const char *const suits[] = {"club", "diamond", "heart", "spade"};
    char space[BID_MAX_TEXT];
    cr_buffer buffer = CR_BUFFER_IN(space);
    bid_describe(meaning, &buffer);
    const char *text = cr_buffer_string(&buffer);
    REQUIRE(!buffer.error && buffer.size > 0);
    const char *part = text;
    if (meaning->purpose_count) {
        REQUIRE(strncmp(text, meaning->purposes[0].start, meaning->purposes[0].size) == 0);
        part = strchr(text, ':') ? strrchr(text, ':') + strlen(": ") : "";
    }
    const bid_ranges *inferred = &meaning->summary.ranges;
    bool says_balanced = false, says_game_forcing = false, says_points = false;
    unsigned suits_said = 0;
    for (; *part; part += strcspn(part, ","), part += strspn(part, ", ")) {
        bool is_usual = strncasecmp(part, "usually ", strlen("usually ")) == 0;
        if (is_usual) part += strlen("usually ");
        bid_range said;
        int suit = 0;
        while (suit < 4 && !read_range(part, suits[suit], &said)) suit++;
        bool is_true = true;
        if (suit < 4) {
            suits_said |= 1U << suit;
            is_true = agrees(said, inferred->suits[suit], shown.suits[suit], false);
        } else if (read_range(part, "point", &said)) {
            says_points = true;
            is_true = agrees(said, inferred->hcp, shown.hcp, is_usual);
        } else if (strncasecmp(part, "balanced", strlen("balanced")) == 0) {
            says_balanced = true;
        } else if (strcasecmp(part, "forcing to game") == 0) {
            says_game_forcing = true;
        } else {
            is_true = strcmp(text, "Nothing to say") == 0;
        }
        if (!is_true) ck_abort_msg("\"%s\" disagrees with the numbers at \"%s\"", text, part);
    }
    REQUIRE(says_balanced == meaning->summary.is_balanced);
    REQUIRE(says_game_forcing == meaning->is_game_forcing);
    REQUIRE(says_points || inferred->hcp.least == 0);
    for (int suit = 0; suit < 4; suit++)
        REQUIRE(inferred->suits[suit].least < 4 ||
                (suits_said | meaning->summary.omitted_suits) >> suit & 1);
}

static cr_bridge_call checked_choice(const bid_auction *auction, cr_bridge_cards hand,
                                     bot_level level)
{
    bid_meaning given;
    bid_meaning understood;
    bid_options options = {.level = level, .seed = (uint64_t)random_below(100)};
    cr_bridge_call call = bid_decide(auction, hand, &options, &given);
    if (call == CR_CALL_PASS && bid_is_forced(auction))
        REQUIRE(bid_choose(auction, hand, options.seed, NULL) == CR_CALL_PASS);
    REQUIRE(cr_bridge_may_call(&auction->round, call));
    REQUIRE(bid_explain(auction, call, &understood));
    REQUIRE(memcmp(&given.shows, &understood.shows, sizeof given.shows) == 0);
    REQUIRE(bid_ranges_fit(&given.shows, hand));
    check_words(&given);
    return call;
}

/* A quarter of the lists are empty. */
static bid_conventions random_conventions(void)
{
    if (random_below(4) == 0) return 0;
    bid_conventions any = (bid_conventions)random_below(1 << BID_CONVENTION_COUNT);
    return any & ~(1U << (random_below(2) ? BID_KEYCARD_1430 : BID_KEYCARD_3014));
}

static const struct {
    const char *label;
    int odd_calls; /* in a hundred */
    bot_level level;
    int boards;
} tables[] = {{"four robots", 0, BOT_EASY, 250},
              {"a few odd calls", 15, BOT_EASY, 250},
              {"many", 50, BOT_EASY, 250},
              {"nothing else", 100, BOT_EASY, 250},
              {"four robots that simulate", 0, BOT_NORMAL, 60},
              {"simulation after odd calls", 30, BOT_NORMAL, 20}};

TEST_TABLE(in_any_auction_its_call_is_legal_and_its_meaning_true, tables)
{
    cr_random random = cr_random_seeded((uint64_t)row);
    for (int board = 1; board <= tables[row].boards; board++) {
        cr_bridge_deal deal = cr_bridge_shuffle(&random);
        bid_auction auction;
        bid_start(&auction, cr_bridge_board_dealer(board), cr_bridge_board_vulnerability(board));
        auction.conventions = random_conventions();
        while (auction.round.phase == CR_BRIDGE_AUCTION) {
            cr_seat seat = auction.round.turn;
            cr_bridge_call call = checked_choice(&auction, deal.hands[seat], tables[row].level);
            if (random_below(100) < tables[row].odd_calls) call = random_call(&auction.round);
            bid_meaning meaning;
            if (bid_infer(&auction, call, &meaning)) check_words(&meaning);
            if (tables[row].odd_calls) continue;
            REQUIRE(bid_ranges_fit(&auction.shown[seat], deal.hands[seat]));
            REQUIRE(bid_ranges_fit(&meaning.summary.ranges, deal.hands[seat]));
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
        checked_choice(&auction, deal.hands[round->turn],
                       round->call_count % 32 ? BOT_EASY : BOT_NORMAL);
        cr_bridge_call call = CR_CALL_PASS;
        if (round->passes == (round->contract.bid ? 2 : 3))
            for (call = CR_CALL_DOUBLE; call < CR_BRIDGE_CALLS && !cr_bridge_may_call(round, call);)
                call++;
        bid_infer(&auction, call % CR_BRIDGE_CALLS, NULL);
    }
    ck_assert_int_eq(round->call_count, CR_LONGEST_AUCTION);
}
