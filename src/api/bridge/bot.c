/* POST /bridge/bot */
#include "api/bridge/meanings.h"
#include "api/handlers.h"
#include "api/random.h"
#include "bots/bridge/bidding/simulation/simulation.h"
#include "bots/bridge/play/player.h"

static const api_names levels = NAMES(BOT_LEVEL_NAMES);

typedef struct {
    cr_bridge_call call;
    bid_meaning meaning; /* of the call */
    cr_bridge_card card;
} bot_move;

static void require_a_move(api_value body, const cr_bridge_round *round)
{
    if (round->phase == CR_BRIDGE_DONE) {
        api_names last = NAMES("claim", "play", "auction", "contract");
        if (round->contract.bid == CR_CALL_PASS) last += 2;
        while (last[1] && !api_present(api_field(body, *last))) last++;
        api_fail(api_field(body, *last), API_INVALID_VALUE,
                 "the round is finished; send it as it stood before a move");
        return;
    }
    cr_seat missing = bridge_view_missing_hand(round);
    if (missing == CR_NO_SEAT) return;
    api_fail(bridge_hands_field(body), API_MISSING_FIELD,
             "%s's hand is unknown, and %s; send the 13 cards that it was dealt",
             cr_seat_full_name(missing),
             missing == cr_bridge_actor(round) ? "that player is to move" : "it is dummy");
}

/* Late in the play the solving is quick, and drawing the deals is most of the work. */
static api_time_class time_class_of_search(const cr_bridge_round *round, bot_level level)
{
    enum { FEW_TRICKS = 5 };
    if (cr_bridge_tricks_left(round) <= FEW_TRICKS)
        return level == BOT_STRONG ? API_HUNDREDS_OF_MS : API_TENS_OF_MS;
    return level == BOT_STRONG ? API_SECONDS : API_HUNDREDS_OF_MS;
}

static api_time_class time_class_of(const bridge_view *view, bot_level level, bool lists_all)
{
    if (view->round.phase != CR_BRIDGE_AUCTION && play_needs_solver(view, level))
        return time_class_of_search(&view->round, level);
    api_time_class least =
        bid_may_simulate(&view->round, level) ? API_MILLISECONDS : API_MICROSECONDS;
    api_time_class inference = bridge_time_class_of_auction(&view->round, lists_all);
    return inference > least ? inference : least;
}

static bool choose_move(api_call *call, const bridge_view *view, const play_options *options,
                        bot_move *move)
{
    const cr_bridge_round *round = &view->round;
    if (round->phase == CR_BRIDGE_AUCTION) {
        bid_auction auction;
        bridge_view_infer_from_auction(view, &auction);
        bid_options bidding = {options->level, options->seed, options->stop};
        move->call = bid_decide(&auction, round->deal.hands[round->turn], &bidding, &move->meaning);
        return true;
    }
    dd_status status = play_choose(view, options, &move->card);
    return status == DD_STOPPED || bridge_check_answered(call, status);
}

void api_bridge_bot(api_call *call)
{
    api_value body =
        api_body(call, NAMES(BRIDGE_ROUND_FIELDS, "level", "seed", "all", "conventions"));
    play_options options = {.stop = call->host->stop, .helpers = call->host->helpers};
    options.level = (bot_level)api_choice(api_field(body, "level"), levels, BOT_NORMAL);
    options.seed = api_read_seed(body);
    bool lists_all = api_boolean(api_field(body, "all"), false);
    bid_conventions conventions = bridge_read_conventions(body);
    bridge_table table;
    bridge_replay_body(call, body, &table);
    if (!api_failed(call)) require_a_move(body, &table.round);
    if (api_failed(call)) return;

    bridge_view view = bridge_view_of(&table.round);
    view.conventions = conventions;
    if (!api_may_take(call, time_class_of(&view, options.level, lists_all))) return;
    bot_move move = {0};
    if (!choose_move(call, &view, &options, &move)) return;

    bool is_call = view.round.phase == CR_BRIDGE_AUCTION;
    api_node reply = api_reply_object(call);
    api_put_string(reply, "seat", cr_seat_name(view.round.turn));
    api_put_string(reply, "call", is_call ? cr_bridge_call_name(move.call) : NULL);
    api_put_string(reply, "card", is_call ? NULL : cr_bridge_card_name(move.card));
    api_put_string(reply, "level", levels[options.level]);
    bridge_put_meaning(reply, "meaning", is_call ? &move.meaning : NULL);
    if (lists_all) bridge_put_explanations(reply, &view.round, conventions);
}
