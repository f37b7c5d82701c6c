/* What the bridge routes read and write alike. */
#ifndef CARDRULES_API_BRIDGE_FIELDS_H
#define CARDRULES_API_BRIDGE_FIELDS_H

#include "api/cards.h"
#include "api/write.h"
#include "rules/bridge/bridge.h"
#include "solvers/bridge/solver.h"

static inline cr_bridge_card bridge_card(const api_card *card)
{
    return cr_bridge_card_of(card->suit, card->rank);
}

cr_seat bridge_read_seat(api_value value, cr_seat absent);
cr_vulnerability bridge_read_vulnerability(api_value value, cr_vulnerability absent);
cr_bridge_order bridge_read_order(api_value body);

/* Reads an object's `contract`, and its `declarer`, which only "Pass" can do without. */
cr_bridge_contract bridge_read_contract(api_value object);

/* Reads `hands` or `pbn`, where each known hand has from `fewest` to 13 cards. */
cr_bridge_deal bridge_read_hands(api_value body, int fewest);

/* Whichever of `hands` and `pbn` the body has, to report a problem at. */
api_value bridge_hands_field(api_value body);

/* For double dummy. Returns false where the call has failed. */
bool bridge_require_all_hands(api_value body, const cr_bridge_deal *deal);

/* A round's request, replayed, and checked against the route's viewer rule. */
typedef struct {
    api_value body;
    cr_bridge_round round;
    cr_bridge_order order;
    int viewer; /* as cr_bridge_may_see takes it */
} bridge_table;

void bridge_replay(api_call *call, bridge_table *table);

/* The same, for a route that opens the body itself because it takes more fields than these. */
#define BRIDGE_ROUND_FIELDS                                                                        \
    "board", "dealer", "vulnerable", "hands", "pbn", "auction", "contract", "declarer", "play",    \
        "claim", "viewer", "suit_order", "rank_order"
void bridge_replay_body(api_call *call, api_value body, bridge_table *table);

/* The same for an ending, which has `leader` and `strain`. */
void bridge_replay_ending(api_call *call, api_value body, bridge_table *table);

/* Replays a required `auction` alone, with no hand known. */
void bridge_replay_auction(api_value body, cr_bridge_round *round);

/* Whether the solver answered; else reports why not. */
bool bridge_check_answered(api_call *call, dd_status status);

void bridge_put_cards(api_node parent, const char *key, const cr_bridge_card *cards, int count);
void bridge_put_sorted(api_node parent, const char *key, cr_bridge_cards cards,
                       cr_bridge_order order);
void bridge_put_auction(api_node parent, const cr_bridge_call *calls, int count);

/* Writes {"NS":…,"EW":…}. */
void bridge_put_sides(api_node parent, const char *key, int north_south, int east_west);

#endif
