/* Par, from its definition. The four players bid with all the cards in view:
 *
 *   - They speak in turn, from the dealer on. Each passes or bids higher, whichever scores better.
 *   - Whoever makes the last bid declares it. Four passes score nothing.
 *   - A contract that makes is left undoubled, and one that fails is doubled.
 *
 * That gives the score. Many auctions reach it, so the contracts are named by custom: see
 * name_makes and name_sacrifices. */
#include "solvers/bridge/par.h"

/* Every score in this file is North-South's. */
typedef struct {
    const dd_makeable *makeable;
    cr_seat dealer;
    int if_played[CR_SEATS][CR_BRIDGE_CALLS]; /* where this seat's bid ends the auction */
    int if_bid[CR_SEATS][CR_BRIDGE_CALLS];    /* where all go on perfectly from it */
} auction;

static bool prefers(cr_seat seat, int score, int other_score)
{
    return cr_side_of(seat) == CR_NORTH_SOUTH ? score > other_score : score < other_score;
}

static int tricks_in(const auction *bidding, cr_seat seat, int bid)
{
    return bidding->makeable->tricks[seat][cr_bridge_strain((cr_bridge_call)bid)];
}

static bool makes(const auction *bidding, cr_seat seat, int bid)
{
    return tricks_in(bidding, seat, bid) >= cr_bridge_tricks_needed((cr_bridge_call)bid);
}

/* ---- The score ---- */

/* The score when `count` seats in turn may each bid `lowest` or higher. The last chooses between
 * its best bid and the score if all pass, the one before between its own and that, and so on. */
static int after_turns(const auction *bidding, cr_seat first, int count, int lowest,
                       int if_all_pass)
{
    int score = if_all_pass;
    for (int turn = count - 1; turn >= 0; turn--) {
        cr_seat seat = cr_seat_after(first, turn);
        for (int bid = lowest; bid < CR_BRIDGE_CALLS; bid++)
            if (prefers(seat, bidding->if_bid[seat][bid], score))
                score = bidding->if_bid[seat][bid];
    }
    return score;
}

/* What a bid leads to depends only on the bids above it, so this goes from 7NT down. */
static void score_bids(auction *bidding, cr_vulnerability vulnerability)
{
    for (cr_bridge_call bid = CR_BRIDGE_CALLS - 1; bid >= CR_FIRST_BID; bid--)
        for (cr_seat seat = CR_NORTH; seat <= CR_WEST; seat++) {
            cr_bridge_contract contract = {bid, makes(bidding, seat, bid) ? 0 : 1, seat};
            int score =
                cr_bridge_north_south_score(contract, vulnerability, tricks_in(bidding, seat, bid));
            bidding->if_played[seat][bid] = score;
            bidding->if_bid[seat][bid] =
                after_turns(bidding, cr_seat_after(seat, 1), CR_SEATS - 1, bid + 1, score);
        }
}

/* ---- The contracts ---- */

/* The lowest bid left to an opponent who wants to take the contract from `declarer`: the next bid,
 * or this very one if the opponent's turn comes first. */
static int lowest_against(const auction *bidding, cr_seat opponent, cr_seat declarer, int bid)
{
    cr_seat seat = bidding->dealer;
    while (seat != opponent && seat != declarer) seat = cr_seat_after(seat, 1);
    return seat == opponent ? bid : bid + 1;
}

/* Whether an opponent has room for a contract that is better for that side than `score`. */
static bool is_worth_outbidding(const auction *bidding, cr_seat declarer, int bid, int score)
{
    for (int steps = 1; steps < CR_SEATS; steps += 2) {
        cr_seat opponent = cr_seat_after(declarer, steps);
        int other = lowest_against(bidding, opponent, declarer, bid);
        for (; other < CR_BRIDGE_CALLS; other++)
            if (prefers(opponent, bidding->if_played[opponent][other], score)) return true;
    }
    return false;
}

/* The seats of a side that score exactly `score` by declaring the bid. */
static uint8_t declarers_scoring(const auction *bidding, cr_side side, int bid, int score)
{
    uint8_t declarers = 0;
    for (cr_seat seat = CR_NORTH; seat <= CR_WEST; seat++)
        if (cr_side_of(seat) == side && bidding->if_played[seat][bid] == score)
            declarers |= (uint8_t)(1 << seat);
    return declarers;
}

/* In each strain, the lowest contract that makes the par score and is not worth outbidding: 1S with
 * two overtricks rather than 3S, unless the opponents have a cheap 2H. False if there is none. */
static bool name_makes(const auction *bidding, cr_side gainers, dd_par *par)
{
    unsigned named_strains = 0;
    for (cr_bridge_call bid = CR_FIRST_BID; bid < CR_BRIDGE_CALLS; bid++) {
        unsigned strain = 1U << cr_bridge_strain(bid);
        uint8_t declarers = declarers_scoring(bidding, gainers, bid, par->score);
        for (cr_seat seat = CR_NORTH; seat <= CR_WEST && !(named_strains & strain); seat++)
            if (declarers >> seat & 1 && !is_worth_outbidding(bidding, seat, bid, par->score)) {
                par->bids[bid].declarers = declarers;
                named_strains |= strain;
            }
    }
    return named_strains != 0;
}

/* Whether the contract would score more than par, and the seat risks nothing by bidding it. */
static bool forces_sacrifice(const auction *bidding, cr_seat seat, int bid, int score)
{
    return prefers(seat, bidding->if_played[seat][bid], score) &&
           !prefers(seat, score, bidding->if_bid[seat][bid]);
}

/* Whether the opponent has room for `bid` against every contract that forces a sacrifice. */
static bool is_high_enough(const auction *bidding, cr_seat opponent, int bid, int score)
{
    for (int steps = 1; steps < CR_SEATS; steps += 2) {
        cr_seat declarer = cr_seat_after(opponent, steps);
        for (int other = bid; other < CR_BRIDGE_CALLS; other++)
            if (forces_sacrifice(bidding, declarer, other, score) &&
                bid < lowest_against(bidding, opponent, declarer, other))
                return false;
    }
    return true;
}

/* The sacrifices that cost the par score, against the highest contract that forces one. A lower one
 * may cost the same, but the auction need not end there. */
static void name_sacrifices(const auction *bidding, cr_side losers, dd_par *par)
{
    for (int bid = CR_FIRST_BID; bid < CR_BRIDGE_CALLS; bid++) {
        uint8_t declarers = declarers_scoring(bidding, losers, bid, par->score);
        for (cr_seat seat = CR_NORTH; seat <= CR_WEST; seat++)
            if (declarers >> seat & 1 && is_high_enough(bidding, seat, bid, par->score)) {
                par->bids[bid].declarers = declarers;
                par->bids[bid].is_sacrifice = true;
            }
    }
}

dd_par dd_find_par(const dd_makeable *makeable, cr_seat dealer, cr_vulnerability vulnerability)
{
    auction bidding = {.makeable = makeable, .dealer = dealer};
    score_bids(&bidding, vulnerability);
    dd_par par = {.score = after_turns(&bidding, dealer, CR_SEATS, CR_FIRST_BID, 0)};
    if (par.score == 0) return par;

    cr_side gainers = par.score > 0 ? CR_NORTH_SOUTH : CR_EAST_WEST;
    cr_side losers = par.score > 0 ? CR_EAST_WEST : CR_NORTH_SOUTH;
    if (!name_makes(&bidding, gainers, &par)) name_sacrifices(&bidding, losers, &par);
    return par;
}
