/* POST /bridge/solve and POST /bridge/analyze: the two double-dummy routes. */
#include "api/bridge/fields.h"
#include "api/handlers.h"

static bool read_open_table(api_call *call, api_names fields, bridge_table *table)
{
    if (!call->host->solver.ask) {
        api_fail(api_whole(call), API_SOLVER_UNAVAILABLE, "there is no bridge solver here%s",
                 api_remedy_for(call, API_REMEDY_NO_SOLVER));
        return false;
    }
    bridge_replay_body(call, api_body(call, fields), table);
    if (api_failed(call)) return false;
    api_value pbn = api_field(table->body, "pbn");
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++)
        if (!table->round.deal.known[seat])
            api_fail(api_present(pbn) ? pbn : api_field(table->body, "hands"), API_MISSING_FIELD,
                     "%s's hand is unknown; double dummy needs all four, in \"hands\" or \"pbn\"",
                     cr_seat_full_name(seat));
    return !api_failed(call);
}

void api_bridge_solve(api_call *call)
{
    bridge_table table;
    if (!read_open_table(call, NAMES(BRIDGE_ROUND_FIELDS), &table)) return;
    const cr_bridge_round *round = &table.round;
    if (round->phase == CR_BRIDGE_AUCTION)
        api_fail(api_field(table.body, "auction"), API_INVALID_VALUE,
                 "there is no card to play yet; finish \"auction\", or send \"contract\" and "
                 "\"declarer\"");
    api_value claim = api_field(table.body, "claim");
    if (round->phase == CR_BRIDGE_DONE)
        api_fail(api_present(claim) ? claim : api_field(table.body, "play"), API_INVALID_VALUE,
                 "the round is done; send it as it stood during the play, with no claim");
    if (!api_may_take(call, API_HUNDREDS_OF_MS)) return;
    cr_dd_question question;
    cr_dd_write_question(&question, CR_DD_CARDS, round);
    cr_dd_answer answer;
    cr_dd_status status = cr_dd_ask(call->host->solver, &question, 1, call->host->stop, &answer);
    if (status == CR_DD_STOPPED)
        api_fail(api_whole(call), API_TOO_HARD,
                 "the solver ran out of time; ask later in the play%s",
                 api_remedy_for(call, API_REMEDY_OUT_OF_TIME));
    if (!bridge_check_answered(call, status)) return;

    cr_bridge_card cards[CR_BRIDGE_HAND];
    int count = cr_bridge_sort(cr_bridge_legal_cards(round), table.order, cards);

    api_node reply = api_reply_object(call);
    api_put_string(reply, "turn", cr_seat_name(round->turn));
    api_put_string(reply, "best",
                   cr_bridge_card_name(cr_dd_best_card(&answer, round, table.order)));
    api_put_string(reply, "suggested", cr_bridge_card_name(cr_dd_suggested_card(&answer, round)));
    api_node list = api_put_array(reply, "cards");
    for (int i = 0; i < count; i++) {
        api_node item = api_put_object(list, NULL);
        api_put_string(item, "card", cr_bridge_card_name(cards[i]));
        api_put_integer(item, "tricks", cr_dd_total_tricks(&answer, round, cards[i]));
    }
}

static void put_par_contracts(api_node reply, const cr_dd_answer *answer)
{
    api_node list = api_put_array(reply, "par_contracts");
    for (cr_bridge_call bid = CR_FIRST_BID; bid < CR_BRIDGE_CALLS; bid++) {
        if (!answer->par[bid].declarers) continue;
        api_node item = api_put_object(list, NULL);
        api_put_string(item, "contract", cr_bridge_contract_name(cr_dd_par_contract(answer, bid)));
        api_node declarers = api_put_array(item, "declarers");
        for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++)
            if (answer->par[bid].declarers >> seat & 1)
                api_put_string(declarers, NULL, cr_seat_name(seat));
        api_put_integer(item, "result", cr_dd_par_result(answer, bid));
    }
}

static void put_review(api_node reply, const cr_dd_answer *answer, const cr_bridge_round *round)
{
    api_node review = api_put_object(reply, "review");
    api_put_integer(review, "tricks", answer->totals[0]);
    api_node list = api_put_array(review, "cards");
    for (int i = 0; i < round->play_count; i++) {
        cr_seat seat = cr_seat_after(round->leaders[i / CR_SEATS], i % CR_SEATS);
        api_node item = api_put_object(list, NULL);
        api_put_string(item, "card", cr_bridge_card_name(round->play[i]));
        api_put_string(item, "seat", cr_seat_name(seat));
        api_put_integer(item, "tricks", answer->totals[i + 1]);
        api_put_integer(item, "cost", cr_dd_card_cost(answer, round, i, seat));
    }
}

static bool read_review(const bridge_table *table)
{
    api_value review = api_field(table->body, "review");
    if (!api_boolean(review, false)) return false;
    if (table->round.phase == CR_BRIDGE_AUCTION)
        api_fail(review, API_INVALID_VALUE,
                 "there is no play to review yet; finish \"auction\", or send \"contract\" and "
                 "\"declarer\"");
    else if (cr_bridge_declarer(&table->round) == CR_NO_SEAT)
        api_fail(review, API_INVALID_VALUE,
                 "a board passed out has no play to review; leave out \"review\"");
    return true;
}

void api_bridge_analyze(api_call *call)
{
    bridge_table table;
    if (!read_open_table(call, NAMES(BRIDGE_ROUND_FIELDS, "review"), &table)) return;
    bool has_review = read_review(&table);
    if (!api_may_take(call, API_SECONDS)) return;
    cr_dd_answer answer, play;
    cr_dd_status status = cr_dd_analyze(call->host->solver, &table.round, call->host->stop, &answer,
                                        has_review ? &play : NULL);
    if (!bridge_check_answered(call, status)) return;

    api_node reply = api_reply_object(call);
    api_node makeable = api_put_object(reply, "makeable");
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++) {
        api_node tricks = api_put_object(makeable, cr_seat_name(seat));
        for (cr_suit strain = CR_CLUBS; strain <= CR_NO_SUIT; strain++)
            api_put_integer(tricks, cr_bridge_strain_name(strain), answer.makeable[seat][strain]);
    }
    bridge_put_sides(reply, "par_score", answer.par_score, -answer.par_score);
    put_par_contracts(reply, &answer);
    if (has_review) put_review(reply, &play, &table.round);
}
