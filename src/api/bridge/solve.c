/* POST /bridge/solve */
#include "api/bridge/fields.h"
#include "api/handlers.h"
#include "solvers/bridge/round.h"

static void require_a_card_to_play(const bridge_table *table)
{
    const cr_bridge_round *round = &table->round;
    if (round->phase == CR_BRIDGE_AUCTION)
        api_fail(api_field(table->body, "auction"), API_INVALID_VALUE,
                 "there is no card to play yet; finish \"auction\", or send \"contract\" and "
                 "\"declarer\"");
    if (round->phase != CR_BRIDGE_DONE) return;
    api_value claim = api_field(table->body, "claim");
    api_value play = api_field(table->body, "play");
    if (round->is_ending)
        api_fail(play, API_INVALID_VALUE,
                 "every card of the ending is played; stop \"play\" before the card to solve");
    else
        api_fail(api_present(claim) ? claim : play, API_INVALID_VALUE,
                 "the round is done; send it as it stood during the play, with no claim");
}

/* Each further trick makes the search about three times as long. */
static api_time_class time_class_of(const cr_bridge_round *round)
{
    enum { SMALL_ENDING = 6, LARGE_ENDING = 8 };
    int tricks = cr_bridge_tricks_left(round);
    if (tricks <= SMALL_ENDING) return API_MILLISECONDS;
    return tricks <= LARGE_ENDING ? API_TENS_OF_MS : API_HUNDREDS_OF_MS;
}

static bool value_cards(api_call *call, const cr_bridge_round *round, dd_answer *answer)
{
    dd_question question = {DD_CARD_VALUES, dd_line_of(round)};
    dd_solver solver = {.stop = call->host->stop, .helpers = call->host->helpers};
    dd_status status = dd_ask(&solver, &question, 1, answer);
    dd_close(&solver);
    if (status == DD_STOPPED)
        api_fail(api_whole(call), API_TOO_HARD,
                 "the solver ran out of time; ask later in the play%s",
                 api_hint_for(call, API_HINT_OUT_OF_TIME));
    return bridge_check_answered(call, status);
}

void api_bridge_solve(api_call *call)
{
    api_value body = api_body(call, NAMES(BRIDGE_ROUND_FIELDS, "leader", "strain"));
    bridge_table table;
    if (api_present(api_field(body, "leader")) || api_present(api_field(body, "strain")))
        bridge_replay_ending(call, body, &table);
    else
        bridge_replay_body(call, body, &table);
    const cr_bridge_round *round = &table.round;
    if (api_failed(call) || !bridge_require_all_hands(body, &round->deal)) return;
    require_a_card_to_play(&table);
    dd_answer answer;
    if (!api_may_take(call, time_class_of(round)) || !value_cards(call, round, &answer)) return;

    cr_bridge_card cards[CR_BRIDGE_HAND];
    int count = cr_bridge_sort(cr_bridge_legal_cards(round), table.order, cards);

    api_node reply = api_reply_object(call);
    api_put_string(reply, "turn", cr_seat_name(round->turn));
    api_put_string(reply, "best", cr_bridge_card_name(dd_best_card(&answer, round, table.order)));
    api_put_string(reply, "suggested", cr_bridge_card_name(dd_suggested_card(&answer, round)));
    api_node list = api_put_array(reply, "cards");
    for (int i = 0; i < count; i++) {
        api_node item = api_put_object(list, NULL);
        api_put_string(item, "card", cr_bridge_card_name(cards[i]));
        api_put_integer(item, "tricks", dd_total_tricks(&answer, round, cards[i]));
    }
}
