/* A rule is a row of the system, or one of judgement's, made exact for the auction at hand. A hand
 * makes the call of the first rule that it fits, so a call also denies the rules before its own. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_RULE_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_RULE_H

#include "bots/bridge/bidding/system/hands.h"
#include "bots/bridge/bidding/system/slam_cards.h"
#include "bots/bridge/bidding/system/valuation.h"

enum { BID_MAX_RULES = 224, BID_NO_LIMIT = 99 };

typedef enum { BID_NOT_FORCING, BID_FORCING, BID_GAME_FORCING } bid_force;
typedef enum { BID_ANY_SHAPE, BID_BALANCED, BID_NO_SINGLETON, BID_UNBALANCED } bid_balance;

typedef struct {
    cr_bridge_call call;

    /* What it requires of the shape and the points. */
    uint8_t shortest[4], longest[4];
    bid_range hcp;
    bid_balance balance;
    cr_suit long_suit; /* has at least `margins` more cards than each suit; CR_NO_SUIT for none */
    int8_t margins[4];
    bid_count count;
    cr_suit strain;  /* for the count */
    int least, most; /* of the count, in BID_UNITs */

    /* What it requires of the honours. */
    unsigned stopped;   /* a bit for each suit */
    uint8_t quality[4]; /* the least bid_quality */
    bid_range aces, kings;
    int sure_tricks; /* at least, in defence against `strain` */
    bid_slam_cards slam;

    /* What it tells partner. */
    bid_force force;
    bool is_artificial;
    cr_text tag; /* the name by which later headings know the call */
    cr_text purpose;
} bid_rule;

typedef struct {
    bid_rule all[BID_MAX_RULES];
    int count;
    uint64_t taken;   /* a bit for each call whose meaning is settled */
    bool is_forced;   /* the seat may not pass */
    bool is_complete; /* every hand fits the last rule */
} bid_rules;

/* A rule that every hand fits. */
bid_rule bid_rule_for(cr_bridge_call call);

/* Each of these adds a condition to those that the rule has already. */
void bid_require_length(bid_rule *rule, cr_suit suit, int shortest, int longest);
void bid_require_longer(bid_rule *rule, cr_suit long_suit, cr_suit other, int margin);

/* A count from `least` to `most` BID_UNITs. A rule has one count. */
void bid_require_count(bid_rule *rule, bid_count count, cr_suit strain, int least, int most);

/* Leaves out a forbidden pass, and a rule that no hand could reach. */
void bid_rules_add(bid_rules *rules, const bid_rule *rule);

/* The first rule for a call; NULL for none. */
const bid_rule *bid_rules_find(const bid_rules *rules, cr_bridge_call call);

/* The first rule that a hand fits; there must be one. `optimism`, in BID_UNITs, is added to its
 * BID_STRENGTH. */
const bid_rule *bid_rules_choose(const bid_rules *rules, cr_bridge_cards hand, unsigned their_suits,
                                 int optimism);

/* Whether any of the hands might come to a rule, having fitted none before it. */
bool bid_rules_reach(const bid_rules *rules, const bid_rule *rule, const bid_hands *hands);

/* Keeps the hands that might fit one rule. Where none would, it keeps all and returns false. */
bool bid_rule_narrow(const bid_rule *rule, bid_hands *hands);

/* Keeps the hands that might make the call. Where none would, it keeps all and returns false. */
bool bid_rules_narrow(const bid_rules *rules, cr_bridge_call call, bid_hands *hands);

#endif
