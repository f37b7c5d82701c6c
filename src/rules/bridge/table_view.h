/* A bridge round as one viewer sees it. The referee's reply, and each error that lists legal moves,
 * is written from this and never from the round, so a writer has no hidden card to give away. */
#ifndef CARDRULES_RULES_BRIDGE_TABLE_VIEW_H
#define CARDRULES_RULES_BRIDGE_TABLE_VIEW_H

#include "rules/bridge/bridge.h"

typedef struct {
    bool is_visible; /* otherwise the rest is zero */
    cr_bridge_cards held;
    int high_card_points; /* as dealt */
} cr_bridge_hand_view;

/* The calls, and the cards of the tricks, are borrowed from the round. */
typedef struct {
    cr_bridge_phase phase;
    cr_seat dealer;
    cr_vulnerability vulnerability;
    cr_seat turn, actor; /* see cr_bridge_actor */
    cr_bridge_hand_view hands[CR_SEATS];

    uint64_t legal_calls; /* a bit for each cr_bridge_call */
    bool shows_legal_cards;
    cr_bridge_cards legal_cards; /* none unless they are shown */
    bool turn_hand_is_unknown;   /* to the referee too */

    const cr_bridge_call *calls;
    int call_count;
    cr_bridge_contract contract;
    cr_seat declarer, dummy; /* CR_NO_SEAT until there is a contract */

    cr_bridge_trick tricks[CR_BRIDGE_HAND];
    int trick_count; /* an unfinished trick included */
    int play_count;
    int won[2]; /* tricks by side */

    bool has_result;
    int result;            /* see cr_bridge_result */
    int north_south_score; /* once the round is done */
} cr_bridge_table_view;

/* `viewer` is a seat, CR_BRIDGE_SPECTATOR or CR_BRIDGE_REFEREE. */
cr_bridge_table_view cr_bridge_table_view_of(const cr_bridge_round *round, int viewer);

static inline bool cr_bridge_is_legal_call(const cr_bridge_table_view *view, cr_bridge_call call)
{
    return view->legal_calls >> call & 1;
}

#endif
