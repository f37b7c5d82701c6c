#include "formats/deal.h"
#include "rules/bridge/bridge.h"
#include "support/test.h"

TEST(a_deals_hands_are_its_deck_in_order)
{
    cr_bridge_card deck[CR_BRIDGE_DECK];
    for (int i = 0; i < CR_BRIDGE_DECK; i++) deck[i] = cr_bridge_card_of(i / 13, 2 + i % 13);
    for (int trial = 0; trial < 500; trial++) {
        uint8_t suits[] = {0, 1, 2, 3};
        shuffle(suits, 4);
        shuffle(deck, CR_BRIDGE_DECK);
        cr_bridge_order order = {{suits[0], suits[1], suits[2], suits[3]}, trial % 2};
        int dealer = random_below(4);
        cr_bridge_deal deal = cr_bridge_deal_deck(dealer, deck);

        for (int seat = 0; seat < CR_SEATS; seat++) {
            cr_bridge_card hand[CR_BRIDGE_DECK];
            REQUIRE(cr_bridge_sort(deal.hands[seat], order, hand) == 13);
            for (int i = 0, last = -1; i < 13; i++) {
                long place = (uint8_t *)memchr(deck, hand[i], sizeof deck) - deck;
                REQUIRE((dealer + 1 + place) % 4 == seat);
                long suit = (uint8_t *)memchr(suits, cr_bridge_suit(hand[i]), 4) - suits;
                int rank = cr_bridge_rank(hand[i]);
                int key = 20 * (int)suit + (order.descending ? 14 - rank : rank);
                REQUIRE(key > last);
                last = key;
            }
        }
        char space[100];
        cr_buffer string = CR_BUFFER_IN(space);
        deal_write(&string, &deal);
        cr_bridge_deal read;
        REQUIRE(deal_parse(cr_buffer_text(&string), 13, &read).fault == DEAL_VALID);
        REQUIRE(memcmp(read.hands, deal.hands, sizeof deal.hands) == 0);
    }
}

static const struct {
    const char *label;
    const char *contract;
    bool vulnerable;
    int tricks, score;
} scores[] = {
    {"a minor part score", "1C", false, 7, 70},
    {"no trump overtricks", "1NT", false, 9, 150},
    {"a no trump game", "3NT", false, 9, 400},
    {"a vulnerable major game", "4S", true, 11, 650},
    {"a minor game", "5D", false, 11, 400},
    {"a trick short of game", "4C", true, 10, 130},
    {"doubled into game", "2HX", false, 8, 470},
    {"a doubled overtrick", "1CX", false, 8, 240},
    {"redoubled vulnerable overtricks", "1NTXX", true, 13, 3160},
    {"a small slam", "6H", false, 12, 980},
    {"a vulnerable small slam", "6NT", true, 13, 1470},
    {"a grand slam", "7C", false, 13, 1440},
    {"a redoubled grand slam", "7NTXX", true, 13, 2980},
    {"three down", "4S", false, 7, -150},
    {"three down vulnerable", "4S", true, 7, -300},
    {"one down doubled", "4SX", false, 9, -100},
    {"three down doubled", "4SX", false, 7, -500},
    {"four down doubled", "4SX", false, 6, -800},
    {"three down doubled vulnerable", "4SX", true, 7, -800},
    {"the worst score", "7NTXX", true, 0, -7600},
    {"thirteen down redoubled", "7NTXX", false, 0, -7000},
};

TEST_TABLE(scores_follow_the_duplicate_table, scores)
{
    cr_bridge_contract contract = {0};
    ck_assert(cr_bridge_contract_parse(cr_text_of(scores[row].contract), &contract));
    ck_assert_str_eq(cr_bridge_contract_name(contract), scores[row].contract);
    ck_assert_int_eq(cr_bridge_score(contract, scores[row].vulnerable, scores[row].tricks),
                     scores[row].score);
}

TEST(boards_follow_the_sixteen_board_cycle)
{
    for (int board = 1; board <= 33; board++) {
        ck_assert_int_eq(*cr_seat_name(cr_bridge_board_dealer(board)), "WNES"[board % 4]);
        ck_assert_int_eq(*cr_vulnerability_name(cr_bridge_board_vulnerability(board)),
                         "nNEbNEbnEbnNbnNE"[(board - 1) % 16]);
    }
}

TEST(the_longest_auction_fits)
{
    static const cr_bridge_call after_a_bid[] = {0, 0, CR_CALL_DOUBLE, 0, 0, CR_CALL_REDOUBLE,
                                                 0, 0};
    cr_bridge_round round;
    cr_bridge_start(&round, (cr_bridge_deal){0}, CR_NORTH, CR_NONE_VULNERABLE);
    for (int i = 0; i < 3; i++) REQUIRE(cr_bridge_make_call(&round, CR_CALL_PASS));
    for (cr_bridge_call bid = CR_FIRST_BID; bid < CR_BRIDGE_CALLS; bid++) {
        REQUIRE(cr_bridge_make_call(&round, bid));
        for (int i = 0; i < 8; i++) REQUIRE(cr_bridge_make_call(&round, after_a_bid[i]));
    }
    ck_assert(cr_bridge_make_call(&round, CR_CALL_PASS));
    ck_assert_int_eq(round.phase, CR_BRIDGE_PLAY);
    ck_assert_int_eq(round.call_count, CR_LONGEST_AUCTION);
}
