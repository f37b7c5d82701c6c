/* Par: tables worked by hand, and seeded ones against a plain search of the auction. */
#include "solvers/bridge/par.h"
#include "support/test.h"

/* Each seat's tricks in clubs, diamonds, hearts, spades and no trumps. */
#define PARTNERS(c, d, h, s, n, c2, d2, h2, s2, n2)                                                \
    {                                                                                              \
        {                                                                                          \
            {c, d, h, s, n}, {c2, d2, h2, s2, n2}, {c, d, h, s, n}, {c2, d2, h2, s2, n2},          \
        }                                                                                          \
    }

static const struct {
    const char *label;
    dd_makeable makeable;
    cr_seat dealer;
    cr_vulnerability vulnerability;
    const char *par;
} tables[] = {
    {"nobody makes anything", PARTNERS(6, 6, 6, 6, 6, 6, 6, 6, 6, 6), CR_NORTH, CR_NONE_VULNERABLE,
     "0"},
    {"a game is named at its lowest level", PARTNERS(10, 8, 9, 9, 10, 3, 4, 4, 4, 3), CR_NORTH,
     CR_NONE_VULNERABLE, "430 3NT-NS"},
    {"two strains score the same", PARTNERS(5, 5, 3, 3, 5, 8, 8, 10, 10, 8), CR_NORTH,
     CR_EW_VULNERABLE, "-620 4H-EW 4S-EW"},
    {"a part score shuts out a cheap sacrifice", PARTNERS(7, 5, 5, 9, 4, 6, 8, 8, 4, 6), CR_SOUTH,
     CR_EW_VULNERABLE, "140 2S-NS"},
    {"a sacrifice", PARTNERS(7, 7, 10, 5, 7, 6, 6, 3, 8, 6), CR_NORTH, CR_NONE_VULNERABLE,
     "300 4SX-EW"},
    {"the same sacrifice costs too much", PARTNERS(7, 7, 10, 5, 7, 6, 6, 3, 8, 6), CR_NORTH,
     CR_EW_VULNERABLE, "420 4H-NS"},
    {"bidding on over a sacrifice", PARTNERS(7, 7, 11, 5, 7, 6, 6, 2, 8, 6), CR_NORTH,
     CR_NONE_VULNERABLE, "450 5H-NS"},
    {"only the sacrifices over the highest contract", PARTNERS(9, 9, 8, 4, 5, 4, 4, 5, 9, 8),
     CR_NORTH, CR_NONE_VULNERABLE, "-100 4CX-NS 4DX-NS"},
    {"a sacrifice against a game, not a part score of the same value",
     PARTNERS(7, 3, 11, 3, 8, 6, 10, 2, 10, 5), CR_NORTH, CR_BOTH_VULNERABLE, "200 5SX-EW"},
    {"nothing outbids 7NT", PARTNERS(13, 13, 13, 0, 13, 0, 0, 0, 13, 0), CR_EAST,
     CR_BOTH_VULNERABLE, "2220 7NT-NS"},
    {"only one partner makes it",
     {{{8, 8, 8, 8, 8}, {5, 5, 5, 5, 4}, {8, 8, 8, 8, 9}, {5, 5, 5, 5, 4}}},
     CR_NORTH,
     CR_NONE_VULNERABLE,
     "400 3NT-S"},
    {"both sides make 1NT, and North deals", PARTNERS(6, 6, 6, 6, 7, 6, 6, 6, 6, 7), CR_NORTH,
     CR_NONE_VULNERABLE, "90 1NT-NS"},
    {"both sides make 1NT, and West deals", PARTNERS(6, 6, 6, 6, 7, 6, 6, 6, 6, 7), CR_WEST,
     CR_NONE_VULNERABLE, "-90 1NT-EW"},
    {"East speaks before the dealer's partner",
     {{{6, 6, 6, 6, 6}, {6, 6, 6, 6, 7}, {6, 6, 6, 6, 7}, {6, 6, 6, 6, 7}}},
     CR_NORTH,
     CR_NONE_VULNERABLE,
     "-90 1NT-EW"},
    {"the dealer could take 1NT away, one down", PARTNERS(7, 7, 7, 7, 8, 6, 6, 6, 6, 6), CR_EAST,
     CR_NONE_VULNERABLE, "120 2NT-NS"},
    {"the dealer sacrifices in the opponents' own contract", PARTNERS(4, 4, 4, 4, 7, 8, 8, 8, 8, 9),
     CR_NORTH, CR_NONE_VULNERABLE, "-300 3NTX-NS"},
};

static const char *describe(const dd_par *par)
{
    const char *text = format("%d", par->score);
    for (cr_bridge_call bid = 0; bid < CR_BRIDGE_CALLS; bid++) {
        if (!par->bids[bid].declarers) continue;
        cr_bridge_contract contract = {bid, par->bids[bid].is_sacrifice};
        text = format("%s %s-", text, cr_bridge_contract_name(contract));
        for (cr_seat seat = CR_NORTH; seat <= CR_WEST; seat++)
            if (par->bids[bid].declarers >> seat & 1)
                text = format("%s%s", text, cr_seat_name(seat));
    }
    return text;
}

TEST_TABLE(par_of_a_table, tables)
{
    dd_par par = dd_find_par(&tables[row].makeable, tables[row].dealer, tables[row].vulnerability);
    ck_assert_str_eq(describe(&par), tables[row].par);
}

/* ---- A plain minimax, call by call, in which the players also choose whether to double ---- */

typedef struct {
    dd_makeable makeable;
    cr_vulnerability vulnerability;
    struct {
        bool is_known;
        int score;
    } memo[CR_BRIDGE_CALLS][CR_SEATS + 1][2][CR_SEATS][CR_SEATS];
} plain_search;

static int score_of(const plain_search *search, cr_bridge_contract contract)
{
    if (contract.bid == CR_CALL_PASS) return 0;
    int tricks = search->makeable.tricks[contract.declarer][cr_bridge_strain(contract.bid)];
    return cr_bridge_north_south_score(contract, search->vulnerability, tricks);
}

static int better_for(cr_seat seat, int a, int b)
{
    return (a > b) == (cr_side_of(seat) == CR_NORTH_SOUTH) ? a : b;
}

/* `passes` are those since the last bid. A double does not give anybody another turn. */
static int minimax(plain_search *search, cr_bridge_contract contract, cr_seat turn, int passes)
{
    bool is_opened = contract.bid != CR_CALL_PASS;
    if (passes == (is_opened ? 3 : 4)) return score_of(search, contract);
    __auto_type memo =
        &search->memo[contract.bid][contract.declarer][contract.doubles][turn][passes];
    if (memo->is_known) return memo->score;

    cr_seat next = cr_seat_after(turn, 1);
    int best = minimax(search, contract, next, passes + 1);
    if (is_opened && cr_side_of(turn) != cr_side_of(contract.declarer)) {
        cr_bridge_contract doubled = {contract.bid, 1, contract.declarer};
        best = better_for(turn, best, minimax(search, doubled, next, passes + 1));
    }
    for (cr_bridge_call bid = is_opened ? contract.bid + 1 : CR_FIRST_BID; bid < CR_BRIDGE_CALLS;
         bid++)
        best = better_for(turn, best, minimax(search, (cr_bridge_contract){bid, 0, turn}, next, 0));
    memo->is_known = true;
    memo->score = best;
    return best;
}

/* As in real deals, the two sides' tricks mostly add up to 13, and partners mostly agree. */
static dd_makeable random_table(void)
{
    dd_makeable makeable;
    int strength = 3 + random_below(8);
    for (int strain = CR_CLUBS; strain <= CR_NO_SUIT; strain++) {
        int north_south = strength + random_below(4) - random_below(4);
        for (cr_seat seat = CR_NORTH; seat <= CR_WEST; seat++) {
            int tricks = cr_side_of(seat) == CR_NORTH_SOUTH ? north_south : 13 - north_south;
            if (random_below(4) == 0) tricks += random_below(5) - 2;
            makeable.tricks[seat][strain] = (uint8_t)(tricks < 0 ? 0 : tricks > 13 ? 13 : tricks);
        }
    }
    return makeable;
}

/* Each must score par, and be doubled exactly if it fails. Returns how many there are. */
static int check_contracts(const plain_search *search, const dd_par *par)
{
    int count = 0;
    for (cr_bridge_call bid = 0; bid < CR_BRIDGE_CALLS; bid++)
        for (cr_seat seat = CR_NORTH; seat <= CR_WEST; seat++) {
            if (!(par->bids[bid].declarers >> seat & 1)) continue;
            cr_bridge_contract contract = {bid, par->bids[bid].is_sacrifice, seat};
            int tricks = search->makeable.tricks[seat][cr_bridge_strain(bid)];
            REQUIRE(score_of(search, contract) == par->score);
            REQUIRE(par->bids[bid].is_sacrifice == (tricks < cr_bridge_tricks_needed(bid)));
            count++;
        }
    return count;
}

TEST(par_is_the_result_of_a_plain_search_of_the_auction)
{
    static plain_search search;
    for (int i = 0; i < 2000; i++) {
        search = (plain_search){random_table(), (cr_vulnerability)random_below(4)};
        cr_seat dealer = (cr_seat)random_below(CR_SEATS);
        dd_par par = dd_find_par(&search.makeable, dealer, search.vulnerability);
        cr_bridge_contract none = {CR_CALL_PASS, 0, CR_NO_SEAT};
        REQUIRE(par.score == minimax(&search, none, dealer, 0));
        REQUIRE((check_contracts(&search, &par) > 0) == (par.score != 0));
    }
}
