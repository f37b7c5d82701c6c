/* POST /bridge/round */
#include "api/bridge/fields.h"
#include "api/handlers.h"

static void put_turn(api_node reply, const bridge_table *table)
{
    const cr_bridge_round *round = &table->round;
    api_put_string(reply, "turn", cr_seat_name(round->turn));
    api_put_string(reply, "actor", cr_seat_name(cr_bridge_actor(round)));

    api_node calls = api_put_array(reply, "legal_calls");
    for (cr_bridge_call call = CR_CALL_PASS; call < CR_BRIDGE_CALLS; call++)
        if (cr_bridge_may_call(round, call)) api_put_string(calls, NULL, cr_bridge_call_name(call));

    if (!cr_bridge_may_see_legal_cards(round, table->viewer))
        api_put_null(reply, "legal_cards");
    else
        bridge_put_sorted(reply, "legal_cards", cr_bridge_legal_cards(round), table->order);
}

static void put_tricks(api_node reply, const cr_bridge_round *round)
{
    api_node tricks = api_put_array(reply, "tricks");
    for (int i = 0; i < cr_bridge_tricks_started(round); i++) {
        cr_bridge_trick trick = cr_bridge_trick_at(round, i);
        api_node item = api_put_object(tricks, NULL);
        api_put_string(item, "leader", cr_seat_name(trick.leader));
        bridge_put_cards(item, "cards", trick.cards, trick.count);
        api_put_string(item, "winner", cr_seat_name(trick.winner));
    }
    bridge_put_sides(reply, "won", round->won[CR_NORTH_SOUTH], round->won[CR_EAST_WEST]);
}

static void put_hands(api_node reply, const bridge_table *table)
{
    api_node hands = api_put_object(reply, "hands");
    api_node points = api_put_object(reply, "hcp");
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++) {
        if (!cr_bridge_may_see(&table->round, table->viewer, seat)) continue;
        bridge_put_sorted(hands, cr_seat_name(seat), cr_bridge_held_cards(&table->round, seat),
                          table->order);
        api_put_integer(points, cr_seat_name(seat),
                        cr_bridge_high_card_points(table->round.deal.hands[seat]));
    }
}

static void put_result(api_node reply, const cr_bridge_round *round)
{
    if (cr_bridge_has_result(round))
        api_put_integer(reply, "result", cr_bridge_result(round));
    else
        api_put_null(reply, "result");
    if (round->phase == CR_BRIDGE_DONE)
        bridge_put_sides(reply, "score", cr_bridge_round_score(round),
                         -cr_bridge_round_score(round));
    else
        api_put_null(reply, "score");
}

void api_bridge_round(api_call *call)
{
    bridge_table table;
    bridge_replay(call, &table);
    if (api_failed(call)) return;

    const cr_bridge_round *round = &table.round;
    api_node reply = api_reply_object(call);
    api_put_string(reply, "phase", NAMES("auction", "play", "done")[round->phase]);
    api_put_string(reply, "dealer", cr_seat_name(round->dealer));
    api_put_string(reply, "vulnerable", cr_vulnerability_name(round->vulnerability));
    put_turn(reply, &table);
    bridge_put_auction(reply, round);
    api_put_string(reply, "contract",
                   round->phase == CR_BRIDGE_AUCTION ? NULL
                                                     : cr_bridge_contract_name(round->contract));
    api_put_string(reply, "declarer", cr_seat_name(cr_bridge_declarer(round)));
    api_put_string(reply, "dummy", cr_seat_name(cr_bridge_dummy(round)));
    put_tricks(reply, round);
    put_hands(reply, &table);
    put_result(reply, round);
}
