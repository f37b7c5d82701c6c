/* The cards that slam bidding asks about: key cards, the queen of trumps, kings and controls. */
#ifndef CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_SLAM_CARDS_H
#define CARDRULES_BOTS_BRIDGE_BIDDING_SYSTEM_SLAM_CARDS_H

#include "bots/bridge/bidding/meaning.h"

enum {
    BID_KEYCARDS = 5, /* the four aces and the king of trumps */
    BID_SIDE_KINGS = 3,
    BID_TRUMPS_WITHOUT_QUEEN = 10, /* so many are as good as the queen */
};

/* What a rule requires of them. */
typedef struct {
    cr_suit trumps; /* CR_NO_SUIT in notrump, where only the aces are key cards */
    bid_range keycards, side_kings;
    int8_t queen_or_length; /* the queen of trumps, or so many trumps; 0 for no such need */
    int8_t tricks;          /* the least that it takes with no help from partner */

    /* A bit for each suit. */
    uint8_t kings;
    uint8_t controls; /* an ace, a guarded king, a singleton or a void */
    uint8_t unwasted; /* no king or queen, which partner's shortness would waste */
} bid_slam_cards;

static inline bid_slam_cards bid_any_slam_cards(void)
{
    return (bid_slam_cards){
        .trumps = CR_NO_SUIT, .keycards = {0, BID_KEYCARDS}, .side_kings = {0, 4}};
}

static inline bool bid_needs_slam_cards(const bid_slam_cards *needs)
{
    return needs->keycards.least > 0 || needs->keycards.most < BID_KEYCARDS ||
           needs->side_kings.least > 0 || needs->side_kings.most < 4 || needs->queen_or_length ||
           needs->tricks || needs->kings || needs->controls || needs->unwasted;
}

bool bid_has_slam_cards(cr_bridge_cards hand, const bid_slam_cards *needs);

#endif
