/* POST /doudizhu/round */
#include "api/doudizhu/fields.h"
#include "api/doudizhu/viewer.h"
#include "api/handlers.h"

static void put_legal_plays(api_node reply, const cr_doudizhu_round *round, int max_plays)
{
    cr_doudizhu_plays moves = {0};
    cr_doudizhu_generate(round->room.rules, cr_doudizhu_hand(round, round->turn), round->last,
                         &moves);
    if (moves.count <= CR_DOUDIZHU_QUICK_PLAYS || api_may_take(reply.call, API_MILLISECONDS)) {
        cr_doudizhu_order_moves(round->last, &moves);
        api_node list = api_put_array(reply, "legal_plays");
        cr_doudizhu_faces held = round->players[round->turn].faces;
        for (int i = 0; i < moves.count && i < max_plays; i++)
            doudizhu_put_move(list, NULL, &round->room, moves.all[i],
                              cr_doudizhu_pick(held, moves.all[i].cards));
        api_put_integer(reply, "legal_play_count", moves.count);
    }
    doudizhu_close_plays(reply.call, &moves);
}

static void put_legal_moves(api_node reply, const cr_doudizhu_round *round, int viewer,
                            int max_plays)
{
    api_node bids = api_put_array(reply, "legal_bids");
    for (int bid = 0; bid <= CR_HIGHEST_BID; bid++)
        if (cr_doudizhu_may_bid(round, bid)) api_put_integer(bids, NULL, bid);
    api_node doubles = api_put_array(reply, "legal_doubles");
    for (int factor = 1; factor <= CR_HIGHEST_DOUBLE; factor++)
        if (cr_doudizhu_may_double(round, factor)) api_put_integer(doubles, NULL, factor);

    if (round->phase != CR_DOUDIZHU_PLAY) {
        api_put_array(reply, "legal_plays");
        api_put_integer(reply, "legal_play_count", 0);
    } else if (cr_doudizhu_may_see_moves(round, viewer)) {
        put_legal_plays(reply, round, max_plays);
    } else {
        api_put_null(reply, "legal_plays");
        api_put_null(reply, "legal_play_count");
    }
}

/* Under the first key, and in a room with suits also under the second. Null for no `faces`. */
static void put_holding(api_node parent, api_names keys, const cr_doudizhu_room *room,
                        const cr_doudizhu_faces *faces)
{
    if (faces) {
        doudizhu_put_cards(parent, keys[0], cr_doudizhu_cards_of(*faces));
        if (room->has_suits) doudizhu_put_faces(parent, keys[1], *faces);
    } else {
        api_put_null(parent, keys[0]);
        if (room->has_suits) api_put_null(parent, keys[1]);
    }
}

static void put_players(api_node reply, const cr_doudizhu_round *round, int viewer)
{
    api_node players = api_put_array(reply, "players");
    for (int seat = 0; seat < CR_DOUDIZHU_SEATS; seat++) {
        api_node player = api_put_object(players, NULL);
        put_holding(player, NAMES("cards", "faces"), &round->room,
                    cr_doudizhu_may_see(round, viewer, seat) ? &round->players[seat].faces : NULL);
        api_put_integer(player, "count", cr_doudizhu_hand_size(round, seat));
        if (round->phase == CR_DOUDIZHU_DONE)
            api_put_integer(player, "score", cr_doudizhu_score(round, seat));
        else
            api_put_null(player, "score");
    }
}

static void put_moves_made(api_node reply, const cr_doudizhu_round *round)
{
    api_put_integers(reply, "bids", round->bids, round->bid_count);
    api_put_integers(reply, "doubles", round->doubles, round->double_count);
    api_node plays = api_put_array(reply, "plays");
    for (int i = 0; i < round->play_count; i++)
        doudizhu_put_move(plays, NULL, &round->room, round->plays[i], round->play_faces[i]);
    if (round->last_player != CR_NOBODY)
        doudizhu_put_move(reply, "last_play", &round->room, round->last, round->last_faces);
    else
        api_put_null(reply, "last_play");
    api_put_integer_or_null(reply, "last_player", round->last_player != CR_NOBODY,
                            round->last_player);
}

static void put_multiplier(api_node reply, const cr_doudizhu_round *round)
{
    api_put_integer(reply, "multiplier", cr_doudizhu_multiplier(round));
    api_node factors = api_put_object(reply, "factors");
    api_put_integer(factors, "robs", round->factors.robs);
    api_put_integer(factors, "shown", round->factors.shown);
    api_put_integer(factors, "bombs", round->factors.bombs);
    api_put_integer(factors, "spring", round->factors.spring);
    api_put_boolean(reply, "spring", round->factors.spring > 1);
}

static void put_counter(api_node reply, cr_doudizhu_cards cards)
{
    int counts[CR_DOUDIZHU_RANKS];
    for (int i = 0; i < CR_DOUDIZHU_RANKS; i++) counts[i] = cr_doudizhu_count_of(cards, 3 + i);
    api_put_integers(reply, "counter", counts, CR_DOUDIZHU_RANKS);
}

void api_doudizhu_round(api_call *call)
{
    api_value body = api_body(call, NAMES(DOUDIZHU_ROUND_FIELDS));
    int max_plays = doudizhu_read_max_plays(body);
    cr_doudizhu_round round;
    doudizhu_replay(body, &round);
    int viewer = doudizhu_viewer_of(body, &round);
    if (api_failed(call)) return;

    bool has_landlord = round.landlord != CR_NOBODY;
    api_node reply = api_reply_object(call);
    api_put_string(reply, "phase", doudizhu_phase_name(round.phase));
    api_put_integer_or_null(reply, "turn", round.turn != CR_NOBODY, round.turn);
    put_legal_moves(reply, &round, viewer, max_plays);
    api_put_integer_or_null(reply, "landlord", has_landlord, round.landlord);
    api_put_integer_or_null(reply, "stake", has_landlord, round.stake);
    put_holding(reply, NAMES("kitty", "kitty_faces"), &round.room,
                has_landlord ? &round.kitty : NULL);
    put_players(reply, &round, viewer);
    put_moves_made(reply, &round);
    put_multiplier(reply, &round);
    put_counter(reply, cr_doudizhu_counter(&round, viewer));
    api_put_string(reply, "winner",
                   NAMES(NULL, "landlord", "peasants")[cr_doudizhu_winner_of(&round)]);
}
