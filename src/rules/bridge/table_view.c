/* What each viewer may see of a bridge round. */
#include "rules/bridge/table_view.h"

bool cr_bridge_may_see(const cr_bridge_round *round, int viewer, cr_seat seat)
{
    if (!round->deal.known[seat]) return false;
    if (viewer == CR_BRIDGE_REFEREE || viewer == (int)seat || round->phase == CR_BRIDGE_DONE)
        return true;
    return seat == cr_bridge_dummy(round) && round->play_count > 0;
}

static cr_bridge_hand_view hand_view(const cr_bridge_round *round, int viewer, cr_seat seat)
{
    if (!cr_bridge_may_see(round, viewer, seat)) return (cr_bridge_hand_view){0};
    return (cr_bridge_hand_view){
        .is_visible = true,
        .held = cr_bridge_held_cards(round, seat),
        .high_card_points = cr_bridge_high_card_points(round->deal.hands[seat]),
    };
}

/* The legal cards give away part of a hand, so only a viewer who sees that hand gets them. */
static void add_legal_moves(cr_bridge_table_view *view, const cr_bridge_round *round)
{
    if (round->phase == CR_BRIDGE_AUCTION)
        for (cr_bridge_call call = CR_CALL_PASS; call < CR_BRIDGE_CALLS; call++)
            if (cr_bridge_may_call(round, call)) view->legal_calls |= UINT64_C(1) << call;
    bool is_in_play = round->phase == CR_BRIDGE_PLAY;
    view->turn_hand_is_unknown = is_in_play && !round->deal.known[round->turn];
    view->shows_legal_cards = !is_in_play || view->hands[round->turn].is_visible;
    if (view->shows_legal_cards) view->legal_cards = cr_bridge_legal_cards(round);
}

cr_bridge_table_view cr_bridge_table_view_of(const cr_bridge_round *round, int viewer)
{
    cr_bridge_table_view view = {
        .phase = round->phase,
        .dealer = round->dealer,
        .vulnerability = round->vulnerability,
        .turn = round->turn,
        .actor = cr_bridge_actor(round),
        .calls = round->calls,
        .call_count = round->call_count,
        .contract = round->contract,
        .declarer = cr_bridge_declarer(round),
        .dummy = cr_bridge_dummy(round),
        .trick_count = cr_bridge_tricks_started(round),
        .play_count = round->play_count,
        .won = {round->won[CR_NORTH_SOUTH], round->won[CR_EAST_WEST]},
        .has_result = cr_bridge_has_result(round),
    };
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++)
        view.hands[seat] = hand_view(round, viewer, seat);
    add_legal_moves(&view, round);
    for (int i = 0; i < view.trick_count; i++) view.tricks[i] = cr_bridge_trick_at(round, i);
    if (view.has_result) view.result = cr_bridge_result(round);
    if (round->phase == CR_BRIDGE_DONE) view.north_south_score = cr_bridge_round_score(round);
    return view;
}
