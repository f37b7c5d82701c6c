/* POST /bridge/analyze */
#include "api/bridge/fields.h"
#include "api/handlers.h"
#include "solvers/bridge/par.h"
#include "solvers/bridge/round.h"

enum { STRAINS = CR_NO_SUIT + 1 };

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

/* Asks for each strain and, unless `review` is NULL, for the play. */
static bool analyze(api_call *call, const cr_bridge_round *round, dd_makeable *makeable,
                    dd_answer *review)
{
    dd_question questions[STRAINS + 1];
    dd_answer answers[STRAINS + 1];
    for (int strain = 0; strain < STRAINS; strain++) {
        questions[strain] = (dd_question){DD_MAKEABLE, {.strain = (cr_suit)strain}};
        memcpy(questions[strain].line.hands, round->deal.hands, sizeof round->deal.hands);
    }
    if (review) questions[STRAINS] = (dd_question){DD_REVIEW, dd_line_of(round)};

    dd_solver solver = {.stop = call->host->stop, .helpers = call->host->helpers};
    dd_status status = dd_ask(&solver, questions, review ? STRAINS + 1 : STRAINS, answers);
    dd_close(&solver);
    if (!bridge_check_answered(call, status)) return false;

    for (int seat = 0; seat < CR_SEATS; seat++)
        for (int strain = 0; strain < STRAINS; strain++)
            makeable->tricks[seat][strain] = answers[strain].makeable[seat];
    if (review) *review = answers[STRAINS];
    return true;
}

static void put_makeable(api_node reply, const dd_makeable *makeable)
{
    api_node seats = api_put_object(reply, "makeable");
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++) {
        api_node tricks = api_put_object(seats, cr_seat_name(seat));
        for (cr_suit strain = CR_CLUBS; strain <= CR_NO_SUIT; strain++)
            api_put_integer(tricks, cr_bridge_strain_name(strain), makeable->tricks[seat][strain]);
    }
}

static void put_par(api_node reply, const dd_makeable *makeable, const cr_bridge_round *round)
{
    dd_par par = dd_find_par(makeable, round->dealer, round->vulnerability);
    bridge_put_sides(reply, "par_score", par.score, -par.score);
    api_node list = api_put_array(reply, "par_contracts");
    for (cr_bridge_call bid = CR_FIRST_BID; bid < CR_BRIDGE_CALLS; bid++) {
        unsigned seats = par.bids[bid].declarers;
        if (!seats) continue;
        cr_bridge_contract contract = {.bid = bid,
                                       .doubles = par.bids[bid].is_sacrifice,
                                       .declarer = (cr_seat)__builtin_ctz(seats)};
        api_node item = api_put_object(list, NULL);
        api_put_string(item, "contract", cr_bridge_contract_name(contract));
        api_node declarers = api_put_array(item, "declarers");
        for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++)
            if (seats >> seat & 1) api_put_string(declarers, NULL, cr_seat_name(seat));
        int tricks = makeable->tricks[contract.declarer][cr_bridge_strain(bid)];
        api_put_integer(item, "result", tricks - cr_bridge_tricks_needed(bid));
    }
}

static void put_review(api_node reply, const dd_answer *answer, const cr_bridge_round *round)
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
        api_put_integer(item, "cost", dd_card_cost(answer, round, i, seat));
    }
}

void api_bridge_analyze(api_call *call)
{
    bridge_table table;
    bridge_replay_body(call, api_body(call, NAMES(BRIDGE_ROUND_FIELDS, "review")), &table);
    if (api_failed(call) || !bridge_require_all_hands(table.body, &table.round.deal)) return;
    bool has_review = read_review(&table);
    if (!api_may_take(call, API_SECONDS)) return;
    dd_makeable makeable;
    dd_answer review;
    if (!analyze(call, &table.round, &makeable, has_review ? &review : NULL)) return;

    api_node reply = api_reply_object(call);
    put_makeable(reply, &makeable);
    put_par(reply, &makeable, &table.round);
    if (has_review) put_review(reply, &review, &table.round);
}
