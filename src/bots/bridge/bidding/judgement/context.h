/* The auction context: a summary of the auction for the seat on turn, and the helpers with which
 * the parts of judgement make their rules. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_JUDGEMENT_CONTEXT_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_JUDGEMENT_CONTEXT_H

#include "bots/bridge/bidding/auction.h"

typedef struct {
    const bid_auction *auction;
    bid_rules *rules;
    const bid_player *self, *partner;
    cr_bridge_call bid; /* the last bid; the auction must have one */
    cr_suit strain;     /* of that bid */
    int level;
    bool is_ours;
    bool is_playable;    /* the last bid is ours, and natural */
    bool is_game_forced; /* and we have not reached game */
    unsigned our_suits, their_suits;
    cr_suit agreed; /* the major that is to be trumps, or CR_NO_SUIT */
} bid_context;

bid_context bid_context_of(const bid_auction *auction, bid_rules *rules);

/* The BID_STRENGTH with which two hands should bid to a level. */
int bid_strength_for(const bid_context *at, int level, cr_suit strain);

/* The cards that this hand needs in a suit to count on it as trumps. */
int bid_fit_length(const bid_context *at, cr_suit suit);

/* How far partner may well be above the mean, in BID_UNITs. */
int bid_partners_extras(const bid_context *at);

static inline int bid_cheapest(const bid_context *at, cr_suit strain)
{
    return bid_cheapest_level(at->bid, strain);
}

static inline bool bid_is_theirs(const bid_context *at, cr_suit strain)
{
    return at->their_suits >> strain & 1 && !(at->our_suits >> strain & 1);
}

static inline bool bid_is_new(const bid_context *at, cr_suit suit)
{
    return !((at->our_suits | at->their_suits) >> suit & 1);
}

/* A rule for a natural bid: `length` cards or more in a suit, or stoppers for notrump. */
bid_rule bid_natural(const bid_context *at, int level, cr_suit strain, int length);

/* Requires that the two hands be worth `total` or more with `strain` as trumps. */
void bid_require_strength(const bid_context *at, bid_rule *rule, cr_suit strain, int total);

/* Adds a rule, unless its call is illegal or means something else. A rule for the contract that we
 * are in already becomes a pass. */
void bid_add_candidate(const bid_context *at, bid_rule rule, const char *purpose);

/* Partner has doubled a partscore for takeout, and the next hand has passed; or they have redoubled
 * such a double, and a pass would end the auction. */
bool bid_must_take_out(const bid_context *at);

/* The parts of bid_judge. */
void bid_judge_game(const bid_context *at);
void bid_judge_invitation(const bid_context *at);
void bid_judge_penalty(const bid_context *at, bool is_clear);
void bid_judge_sure_defeat(const bid_context *at);
void bid_judge_takeout(const bid_context *at);
void bid_judge_penalty_pass(const bid_context *at);
void bid_judge_escape(const bid_context *at);
void bid_judge_competition(const bid_context *at);
void bid_judge_partscore(const bid_context *at);

#endif
