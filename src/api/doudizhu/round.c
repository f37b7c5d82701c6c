/* POST /doudizhu/round */
#include "api/doudizhu/fields.h"
#include "api/handlers.h"

enum { HIGHEST_STAKE = 1000000 };

static cr_doudizhu_cards read_dealt(api_value list, int count, cr_doudizhu_cards *dealt)
{
    cr_doudizhu_cards cards =
        doudizhu_read_cards(api_required(list), CR_DOUDIZHU_STANDARD, count, count, *dealt).cards;
    *dealt += cards;
    return cards;
}

static void read_deal(api_value body, cr_doudizhu_round *round)
{
    api_value players = api_required(api_field(body, "players"));
    int count = api_array_size(players);
    if (count != CR_DOUDIZHU_SEATS)
        api_fail(players, API_INVALID_VALUE, "a round has 3 players, not %d", count);

    cr_doudizhu_cards hands[CR_DOUDIZHU_SEATS] = {0};
    cr_doudizhu_cards dealt = 0;
    int seat = 0;
    API_EACH (player, players)
        hands[seat++] = read_dealt(api_player_cards(player), CR_DOUDIZHU_DEALT, &dealt);
    cr_doudizhu_start(round, hands,
                      read_dealt(api_field(body, "kitty"), CR_DOUDIZHU_KITTY, &dealt));
}

static void replay_bids(api_value bids, cr_doudizhu_round *round)
{
    api_array_size(bids);
    API_EACH (item, bids) {
        int bid = (int)api_integer(item, 0, CR_HIGHEST_BID, 0);
        if (cr_doudizhu_bid(round, bid)) continue;
        if (round->phase == CR_DOUDIZHU_BIDDING)
            api_fail(item, API_ILLEGAL_MOVE,
                     "it is seat %d's turn, and %d is not above the highest bid; bid more than %d, "
                     "or 0 to pass",
                     round->turn, bid, (int)round->stake);
        else
            api_fail(item, API_ILLEGAL_MOVE,
                     "it is nobody's turn to bid: the bidding ended with bid %d; remove the rest",
                     round->bid_count);
    }
}

static void choose_landlord(api_value body, cr_doudizhu_round *round)
{
    api_value landlord = api_field(body, "landlord");
    api_value stake = api_field(body, "stake");
    api_value bids = api_field(body, "bids");
    api_exclude(landlord, bids);
    api_exclude(stake, bids);
    if (!api_present(landlord) && !api_present(stake)) {
        replay_bids(bids, round);
        return;
    }
    int seat = (int)api_integer(api_required(landlord), 0, CR_DOUDIZHU_SEATS - 1, 0);
    cr_doudizhu_appoint(round, seat, api_integer(stake, 1, HIGHEST_STAKE, 1));
}

/* Names only the refused cards and the play on the table, so it gives no hand away. */
static void refuse_play(api_value at, const cr_doudizhu_round *round, cr_doudizhu_cards cards,
                        cr_doudizhu_verdict verdict)
{
    doudizhu_words words = doudizhu_in_words(cards);
    if (verdict == CR_MUST_LEAD)
        api_fail(at, API_ILLEGAL_MOVE, "it is seat %d's turn to lead, and a leader may not pass",
                 round->turn);
    else if (verdict == CR_DOES_NOT_BEAT)
        api_fail(at, API_ILLEGAL_MOVE,
                 "it is seat %d's turn, and %s does not beat seat %d's %s %s; beat it, or pass "
                 "with []",
                 round->turn, words.string, round->last_player,
                 cr_doudizhu_pattern_name(round->last.pattern),
                 doudizhu_in_words(round->last.cards).string);
    else
        api_fail(at, API_ILLEGAL_MOVE, "it is seat %d's turn, and %s is %s; see \"legal_plays\"",
                 round->turn, words.string,
                 verdict == CR_NOT_IN_HAND ? "not in that hand" : "no pattern");
}

static void replay_plays(api_value plays, cr_doudizhu_round *round)
{
    api_array_size(plays);
    API_EACH (item, plays) {
        cr_doudizhu_cards cards = doudizhu_read_selection(item, CR_DOUDIZHU_STANDARD);
        if (round->phase == CR_DOUDIZHU_BIDDING) {
            api_fail(item, API_ILLEGAL_MOVE,
                     "it is seat %d's turn to bid; finish \"bids\", or send \"landlord\", before "
                     "any play",
                     round->turn);
        } else if (round->phase == CR_DOUDIZHU_DONE) {
            api_fail(item, API_ILLEGAL_MOVE,
                     "it is nobody's turn: the round ended after %d plays; remove the rest",
                     round->play_count);
        } else {
            cr_doudizhu_verdict verdict = cr_doudizhu_make_play(round, cards);
            if (verdict != CR_ALLOWED) refuse_play(item, round, cards, verdict);
        }
    }
}

static void put_legal_moves(api_node reply, const cr_doudizhu_round *round, int viewer)
{
    api_node bids = api_put_array(reply, "legal_bids");
    for (int bid = 0; bid <= CR_HIGHEST_BID; bid++)
        if (cr_doudizhu_may_bid(round, bid)) api_put_integer(bids, NULL, bid);

    if (round->phase != CR_DOUDIZHU_PLAY) {
        api_put_array(reply, "legal_plays");
    } else if (cr_doudizhu_may_see(round, viewer, round->turn)) {
        cr_doudizhu_plays moves = {0};
        cr_doudizhu_legal_moves(round->hands[round->turn], round->last, &moves);
        doudizhu_put_plays(reply, "legal_plays", moves.all, moves.count);
        doudizhu_close_plays(reply.call, &moves);
    } else {
        api_put_null(reply, "legal_plays");
    }
}

static void put_players(api_node reply, const cr_doudizhu_round *round, int viewer)
{
    api_node players = api_put_array(reply, "players");
    for (int seat = 0; seat < CR_DOUDIZHU_SEATS; seat++) {
        api_node player = api_put_object(players, NULL);
        if (cr_doudizhu_may_see(round, viewer, seat))
            doudizhu_put_cards(player, "cards", round->hands[seat]);
        else
            api_put_null(player, "cards");
        api_put_integer(player, "count", cr_doudizhu_count(round->hands[seat]));
        api_put_integer_or_null(player, "score", round->phase == CR_DOUDIZHU_DONE,
                                cr_doudizhu_score(round, seat));
    }
}

static void write_round(api_call *call, const cr_doudizhu_round *round, int viewer)
{
    bool has_landlord = round->landlord != CR_NOBODY;
    api_node reply = api_reply_object(call);
    api_put_string(reply, "phase", NAMES("bidding", "play", "done")[round->phase]);
    api_put_integer_or_null(reply, "turn", round->turn != CR_NOBODY, round->turn);
    put_legal_moves(reply, round, viewer);
    api_put_integer_or_null(reply, "landlord", has_landlord, round->landlord);
    api_put_integer_or_null(reply, "stake", has_landlord, round->stake);
    if (has_landlord)
        doudizhu_put_cards(reply, "kitty", round->kitty);
    else
        api_put_null(reply, "kitty");
    put_players(reply, round, viewer);
    api_put_integers(reply, "bids", round->bids, round->bid_count);
    doudizhu_put_plays(reply, "plays", round->plays, round->play_count);
    if (round->last_player != CR_NOBODY)
        doudizhu_put_play(reply, "last_play", round->last);
    else
        api_put_null(reply, "last_play");
    api_put_integer_or_null(reply, "last_player", round->last_player != CR_NOBODY,
                            round->last_player);
    api_put_integer(reply, "multiplier", round->multiplier);
    api_put_boolean(reply, "spring", round->spring);
    api_put_string(reply, "winner",
                   NAMES(NULL, "landlord", "peasants")[cr_doudizhu_winner_of(round)]);
}

void api_doudizhu_round(api_call *call)
{
    api_value body = api_body(
        call, NAMES("players", "kitty", "bids", "landlord", "stake", "plays", "viewer", "variant"));
    doudizhu_require_standard(body);
    int viewer = (int)api_integer(api_option(body, "viewer"), 0, CR_DOUDIZHU_SEATS - 1, CR_NOBODY);
    cr_doudizhu_round round;
    read_deal(body, &round);
    choose_landlord(body, &round);
    replay_plays(api_field(body, "plays"), &round);
    if (!api_failed(call)) write_round(call, &round, viewer);
}
