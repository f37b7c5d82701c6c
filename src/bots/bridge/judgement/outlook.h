/* What the parts of judgement share: the state of the auction, and the making of rules. */
#ifndef CARDRULES_BOTS_BRIDGE_JUDGEMENT_OUTLOOK_H
#define CARDRULES_BOTS_BRIDGE_JUDGEMENT_OUTLOOK_H

#include "bots/bridge/auction.h"

typedef struct {
    const bid_auction *auction;
    bid_rules *rules;
    const bid_player *self, *partner;
    cr_bridge_call bid; /* the last; there is one */
    cr_suit strain;     /* of that */
    int level;
    bool is_ours;
    bool is_playable;    /* it is ours, and natural */
    bool is_game_forced; /* and we have not reached game */
    unsigned our_suits, their_suits;
    cr_suit agreed; /* the major that is to be trumps, or CR_NO_SUIT */
} bid_outlook;

bid_outlook bid_outlook_of(const bid_auction *auction, bid_rules *rules);

/* The BID_WORTH with which two hands should bid to a level. */
int bid_worth_for(const bid_outlook *at, int level, cr_suit strain);

/* The cards that this hand needs in a suit to count on it as trumps. */
int bid_fit_length(const bid_outlook *at, cr_suit suit);

/* How far partner may well be above the mean, in BID_UNITs. */
int bid_partners_reserve(const bid_outlook *at);

static inline int bid_cheapest(const bid_outlook *at, cr_suit strain)
{
    return bid_cheapest_level(at->bid, strain);
}

static inline bool bid_is_theirs(const bid_outlook *at, cr_suit strain)
{
    return at->their_suits >> strain & 1 && !(at->our_suits >> strain & 1);
}

static inline bool bid_is_new(const bid_outlook *at, cr_suit suit)
{
    return !((at->our_suits | at->their_suits) >> suit & 1);
}

/* A rule for a natural bid: `length` cards or more in a suit, or stoppers for notrump. */
bid_rule bid_natural(const bid_outlook *at, int level, cr_suit strain, int length);

/* Asks that the two hands be worth `total` or more with `strain` as trumps. */
void bid_ask_worth(const bid_outlook *at, bid_rule *rule, cr_suit strain, int total);

/* Adds a rule, unless its call is illegal or means something else. A rule for the contract that we
 * are in already becomes a pass. */
void bid_offer(const bid_outlook *at, bid_rule rule, const char *purpose);

/* The parts of bid_judge. */
void bid_judge_game(const bid_outlook *at);
void bid_judge_invitation(const bid_outlook *at);
void bid_judge_penalty(const bid_outlook *at, bool is_clear);
void bid_judge_competition(const bid_outlook *at);
void bid_judge_partscore(const bid_outlook *at);

#endif
