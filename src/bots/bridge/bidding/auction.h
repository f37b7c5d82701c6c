/* An auction as all four players understand it. It holds no cards. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_AUCTION_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_AUCTION_H

#include "bots/bridge/bidding/conventions.h"
#include "bots/bridge/bidding/system/rule.h"

/* The trumps that make a fit. */
enum { BID_FIT = 8 };

/* How many calls back a heading may name a tag. */
enum { BID_REMEMBERED_TAGS = 16 };

typedef struct {
    bid_hands hands;       /* that would have made all of its calls */
    bid_estimate estimate; /* of those */
    unsigned suits;        /* a bit for each that it has bid naturally, or shown length in */
    bool has_acted;        /* it has made a call other than a pass */
    bool has_bid_notrump;  /* naturally */

    /* As told in answer to asking bids. Where key cards are played, `aces` counts those, and is the
     * lower of the two numbers that the answer may mean; and `kings` are those outside trumps. */
    int aces, kings;
    bool has_shown_aces, has_shown_queen;
    unsigned controls, skipped_controls; /* a bit for each suit, from its control bids */

    cr_bridge_call last_call;
    bid_force last_force;
    bool was_artificial; /* its last call */
} bid_player;

typedef struct {
    cr_bridge_round round;       /* the calls so far, with no hand known */
    bid_conventions conventions; /* none after bid_start; set them before the first call */

    /* What each seat's calls have shown, taken together. A person may have bid otherwise, so no
     * deal need fit all four. */
    bid_ranges shown[CR_SEATS];

    bid_player players[CR_SEATS];
    int opening;            /* the place of the first bid; the number of calls until there is one */
    bool is_bid_artificial; /* the last bid */
    bool is_game_forced[2]; /* by side */
    cr_suit last_suit[2];   /* that the side showed; spades until it has shown one */
    cr_suit asked_suit[2];  /* trumps when the side asked for aces; CR_NO_SUIT until then */
    cr_text tags[BID_REMEMBERED_TAGS]; /* by the call's place, modulo their number */
} bid_auction;

void bid_start(bid_auction *auction, cr_seat dealer, cr_vulnerability vulnerability);

/* Makes the rule's call, once the caller's `hands` have been narrowed. */
void bid_record(bid_auction *auction, const bid_rule *rule);

static inline bool bid_plays(const bid_auction *auction, bid_convention convention)
{
    return auction->conventions >> convention & 1;
}

/* The rest is as the seat on turn sees it. */

typedef enum { BID_SELF, BID_LEFT, BID_PARTNER, BID_RIGHT } bid_relative_seat;

static inline const bid_player *bid_player_at(const bid_auction *auction, bid_relative_seat place)
{
    return &auction->players[cr_seat_after(auction->round.turn, (int)place)];
}

/* A bit for each suit. */
unsigned bid_our_suits(const bid_auction *auction);
unsigned bid_their_suits(const bid_auction *auction);

/* The major that both partners have bid, and in which they have shown a fit; CR_NO_SUIT for none.
 */
cr_suit bid_agreed_major(const bid_auction *auction);

/* The same, or else such a minor. */
cr_suit bid_agreed_suit(const bid_auction *auction);

/* Trumps for a slam: the agreed suit, or else the last that the side has shown. */
cr_suit bid_trump_suit(const bid_auction *auction);

static inline bool bid_plays_keycard(const bid_auction *auction)
{
    return bid_plays(auction, BID_KEYCARD_1430) || bid_plays(auction, BID_KEYCARD_3014);
}

/* The suits in which partner has denied a control. */
unsigned bid_unguarded_suits(const bid_auction *auction);

/* Whether the rule for the call so many back, where 2 is partner's last, had this tag. */
bool bid_was_tagged(const bid_auction *auction, int back, const char *tag);

/* The cards, at least 1, that it needs in a suit for the side to be sure of `total`. */
static inline int8_t bid_length_for(const bid_estimate *partner, cr_suit suit, int total)
{
    return (int8_t)(total > partner->promised[suit] ? total - partner->promised[suit] : 1);
}

/* The opponents' suits, unless partner has bid notrump and so guards them. */
unsigned bid_suits_to_stop(const bid_auction *auction);

bool bid_is_vulnerable(const bid_auction *auction);

/* Whether it passed when it might have opened, and has done nothing since. */
bool bid_has_only_passed(const bid_auction *auction);

/* Whether partner's last call, or an earlier force to game, forbids a pass. */
bool bid_is_forced(const bid_auction *auction);

/* The BID_STRENGTH or BID_DEFENCE that it needs for the partnership to expect `total` BID_UNITs. */
int bid_own_share(const bid_auction *auction, bid_count count, cr_suit strain, int total);

static inline int bid_game_level(cr_suit strain)
{
    return strain == CR_NO_SUIT ? 3 : strain >= CR_HEARTS ? 4 : 5;
}

static inline cr_bridge_call bid_game_in(cr_suit strain)
{
    return cr_bridge_bid(bid_game_level(strain), strain);
}

static inline bool bid_is_game(cr_bridge_call bid)
{
    return bid >= CR_FIRST_BID && cr_bridge_level(bid) >= bid_game_level(cr_bridge_strain(bid));
}

/* The level of the cheapest bid in a strain above `bid`, which may be a pass. It may be 8. */
int bid_cheapest_level(cr_bridge_call bid, cr_suit strain);

#endif
