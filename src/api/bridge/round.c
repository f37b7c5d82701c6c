/* POST /bridge/round: the referee. The reply is written from the viewer's view alone. */
#include "api/bridge/fields.h"
#include "api/handlers.h"
#include "rules/bridge/table_view.h"

static void put_turn(api_node reply, const cr_bridge_table_view *view, cr_bridge_order order)
{
    api_put_string(reply, "turn", cr_seat_name(view->turn));
    api_put_string(reply, "actor", cr_seat_name(view->actor));

    api_node calls = api_put_array(reply, "legal_calls");
    for (cr_bridge_call call = CR_CALL_PASS; call < CR_BRIDGE_CALLS; call++)
        if (cr_bridge_is_legal_call(view, call))
            api_put_string(calls, NULL, cr_bridge_call_name(call));

    if (!view->shows_legal_cards)
        api_put_null(reply, "legal_cards");
    else
        bridge_put_sorted(reply, "legal_cards", view->legal_cards, order);
}

static void put_tricks(api_node reply, const cr_bridge_table_view *view)
{
    api_node tricks = api_put_array(reply, "tricks");
    for (int i = 0; i < view->trick_count; i++) {
        cr_bridge_trick trick = view->tricks[i];
        api_node item = api_put_object(tricks, NULL);
        api_put_string(item, "leader", cr_seat_name(trick.leader));
        bridge_put_cards(item, "cards", trick.cards, trick.count);
        api_put_string(item, "winner", cr_seat_name(trick.winner));
    }
    bridge_put_sides(reply, "won", view->won[CR_NORTH_SOUTH], view->won[CR_EAST_WEST]);
}

static void put_hands(api_node reply, const cr_bridge_table_view *view, cr_bridge_order order)
{
    api_node hands = api_put_object(reply, "hands");
    api_node points = api_put_object(reply, "hcp");
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++) {
        if (!view->hands[seat].is_visible) continue;
        bridge_put_sorted(hands, cr_seat_name(seat), view->hands[seat].held, order);
        api_put_integer(points, cr_seat_name(seat), view->hands[seat].high_card_points);
    }
}

static void put_result(api_node reply, const cr_bridge_table_view *view)
{
    if (view->has_result)
        api_put_integer(reply, "result", view->result);
    else
        api_put_null(reply, "result");
    if (view->phase == CR_BRIDGE_DONE)
        bridge_put_sides(reply, "score", view->north_south_score, -view->north_south_score);
    else
        api_put_null(reply, "score");
}

static void put_reply(api_node reply, const cr_bridge_table_view *view, cr_bridge_order order)
{
    api_put_string(reply, "phase", NAMES("auction", "play", "done")[view->phase]);
    api_put_string(reply, "dealer", cr_seat_name(view->dealer));
    api_put_string(reply, "vulnerable", cr_vulnerability_name(view->vulnerability));
    put_turn(reply, view, order);
    bridge_put_auction(reply, view->calls, view->call_count);
    api_put_string(reply, "contract",
                   view->phase == CR_BRIDGE_AUCTION ? NULL
                                                    : cr_bridge_contract_name(view->contract));
    api_put_string(reply, "declarer", cr_seat_name(view->declarer));
    api_put_string(reply, "dummy", cr_seat_name(view->dummy));
    put_tricks(reply, view);
    put_hands(reply, view, order);
    put_result(reply, view);
}

void api_bridge_round(api_call *call)
{
    bridge_table table;
    bridge_replay(call, &table);
    if (api_failed(call)) return;

    cr_bridge_table_view view = cr_bridge_table_view_of(&table.round, table.viewer);
    put_reply(api_reply_object(call), &view, table.order);
}
