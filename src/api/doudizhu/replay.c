/* From a round's request to the position that it leads to. An illegal move's error is written from
 * a spectator's view, so it gives no hand away. */
#include "api/doudizhu/fields.h"
#include "rules/doudizhu/table_view.h"

enum { HIGHEST_STAKE = 1000000, HIGHEST_SHOWN = 10 };

static int read_seat(api_value value)
{
    return (int)api_integer(value, 0, CR_DOUDIZHU_SEATS - 1, 0);
}

/* ---- The deal ---- */

/* None where the list is absent. Without suits, each card is given one that is still free. */
static cr_doudizhu_faces read_dealt(api_value list, int count, const cr_doudizhu_setup *setup)
{
    const cr_doudizhu_deal *deal = &setup->deal;
    cr_doudizhu_faces dealt = deal->hands[0] | deal->hands[1] | deal->hands[2];
    if (setup->room.has_suits) return doudizhu_read_faces(list, count, count, dealt);
    doudizhu_list read =
        doudizhu_read_cards(list, setup->room.rules, count, count, cr_doudizhu_cards_of(dealt));
    return cr_doudizhu_pick(CR_DOUDIZHU_ALL_FACES - dealt, read.cards);
}

static void read_player(api_value player, int seat, cr_doudizhu_setup *setup)
{
    api_value list = player;
    if (cJSON_IsObject(player.json)) {
        api_object(player, NAMES("cards", "faces", "shown", "balance"));
        api_value faces = api_field(player, "faces");
        list = doudizhu_cards_or_faces(api_field(player, "cards"), faces, &setup->room);
        doudizhu_refuse_faces_alone(list, faces);
        setup->shown[seat] = (int)api_integer(api_field(player, "shown"), 2, HIGHEST_SHOWN, 0);
        setup->balances[seat] =
            api_integer(api_field(player, "balance"), 1, DOUDIZHU_MOST_MONEY, 0);
    }
    setup->deal.hands[seat] = read_dealt(list, CR_DOUDIZHU_DEALT, setup);
}

static cr_doudizhu_setup read_setup(api_value body)
{
    cr_doudizhu_setup setup = {.room = doudizhu_read_room(body, DOUDIZHU_STANDARD_ONLY)};
    api_value players = api_required(api_field(body, "players"));
    int count = api_array_size(players);
    if (count != CR_DOUDIZHU_SEATS)
        api_fail(players, API_INVALID_VALUE, "a round has 3 players, not %d", count);
    int seat = 0;
    API_EACH (player, players) read_player(player, seat++, &setup);

    api_value kitty = doudizhu_cards_or_faces(api_field(body, "kitty"),
                                              api_field(body, "kitty_faces"), &setup.room);
    if (setup.deal.hands[0] && setup.deal.hands[1] && setup.deal.hands[2]) {
        doudizhu_refuse_faces_alone(kitty, api_field(body, "kitty_faces"));
        api_required(kitty);
    }
    setup.deal.kitty = read_dealt(kitty, CR_DOUDIZHU_KITTY, &setup);
    setup.first_bidder = read_seat(api_field(body, "first_bidder"));
    setup.base_stake = api_integer(api_field(body, "stake"), 1, HIGHEST_STAKE, 1);
    return setup;
}

/* ---- Illegal moves ---- */

/* For a move in the wrong phase; `refused` is "bid", "double" or "play". */
static void refuse_in_wrong_phase(api_value at, const cr_doudizhu_table_view *view,
                                  const char *refused)
{
    if (view->phase == CR_DOUDIZHU_BIDDING)
        api_fail(
            at, API_ILLEGAL_MOVE,
            "it is seat %d's turn to bid; finish \"bids\", or send \"landlord\", before any %s",
            view->turn, refused);
    else if (view->phase == CR_DOUDIZHU_DONE)
        api_fail(at, API_ILLEGAL_MOVE,
                 "it is nobody's turn: the round ended after %d plays; remove this %s and the rest",
                 view->play_count, refused);
    else
        api_fail(at, API_ILLEGAL_MOVE, "it is seat %d's turn to %s; remove this %s and the rest",
                 view->turn, view->phase == CR_DOUDIZHU_PLAY ? "play" : "double, in \"doubles\"",
                 refused);
}

static void refuse_bid(api_value item, const cr_doudizhu_table_view *view, int bid)
{
    if (view->phase != CR_DOUDIZHU_BIDDING)
        api_fail(item, API_ILLEGAL_MOVE,
                 "it is nobody's turn to bid: the bidding ended after %d of them; remove the rest",
                 view->bid_count);
    else if (view->room.bidding == CR_ROB_BIDDING)
        api_fail(item, API_ILLEGAL_MOVE,
                 "it is seat %d's turn, and rob bidding has no %d; bid 1, or 0 to pass", view->turn,
                 bid);
    else
        api_fail(item, API_ILLEGAL_MOVE,
                 "it is seat %d's turn, and %d is not above the highest bid; bid more than %d, "
                 "or 0 to pass",
                 view->turn, bid, view->top_bid);
}

static void refuse_double(api_value item, const cr_doudizhu_table_view *view)
{
    if (view->room.doubling == CR_NO_DOUBLING)
        api_fail(item, API_ILLEGAL_MOVE,
                 "it is nobody's turn to double: this room has no \"doubling\" in its \"rules\"");
    else if (view->phase != CR_DOUDIZHU_DOUBLING)
        refuse_in_wrong_phase(item, view, "double");
    else
        api_fail(item, API_ILLEGAL_MOVE,
                 "it is seat %d's turn, and 4 needs \"doubling\":\"super\"; choose 1 or 2",
                 view->turn);
}

static void refuse_play(api_value at, const cr_doudizhu_table_view *view,
                        cr_doudizhu_selection selection, cr_doudizhu_verdict verdict)
{
    doudizhu_phrase words = doudizhu_cards_phrase(selection.cards);
    if (verdict == CR_MUST_LEAD)
        api_fail(at, API_ILLEGAL_MOVE, "it is seat %d's turn to lead, and a leader may not pass",
                 view->turn);
    else if (verdict == CR_DOES_NOT_BEAT)
        api_fail(at, API_ILLEGAL_MOVE,
                 "it is seat %d's turn, and %s does not beat seat %d's %s %s; beat it, or pass "
                 "with []",
                 view->turn, words.string, view->last_player,
                 cr_doudizhu_pattern_name(view->last.pattern),
                 doudizhu_cards_phrase(view->last.cards).string);
    else if (verdict == CR_NOT_IN_HAND && !view->players[view->turn].is_known)
        api_fail(at, API_ILLEGAL_MOVE,
                 "it is seat %d's turn, and no deal of the unseen cards puts %s%s in that hand; "
                 "check the known hands, the kitty and the earlier plays",
                 view->turn, words.string, view->room.has_suits ? " in those suits" : "");
    else if (verdict == CR_NOT_IN_HAND)
        api_fail(at, API_ILLEGAL_MOVE,
                 "it is seat %d's turn, and %s%s is not in that hand; see \"legal_plays\"",
                 view->turn, words.string, view->room.has_suits ? " in those suits" : "");
    else
        api_fail(at, API_ILLEGAL_MOVE, "it is seat %d's turn, and %s %s; see \"legal_plays\"",
                 view->turn, words.string,
                 doudizhu_why_no_pattern(view->room.rules, selection).string);
}

/* ---- The moves ---- */

static void replay_bid(api_value item, cr_doudizhu_round *round)
{
    int bid = (int)api_integer(item, 0, CR_HIGHEST_BID, 0);
    if (cr_doudizhu_bid(round, bid)) return;
    cr_doudizhu_table_view view = cr_doudizhu_table_view_of(round, CR_NOBODY);
    refuse_bid(item, &view, bid);
}

static void replay_double(api_value item, cr_doudizhu_round *round)
{
    double factor = cJSON_GetNumberValue(item.json);
    if (factor != 1 && factor != 2 && factor != CR_HIGHEST_DOUBLE) {
        api_fail_expected(item, "1, 2 or 4");
        return;
    }
    if (cr_doudizhu_double(round, (int)factor)) return;
    cr_doudizhu_table_view view = cr_doudizhu_table_view_of(round, CR_NOBODY);
    refuse_double(item, &view);
}

static void replay_play(api_value item, cr_doudizhu_round *round)
{
    const cr_doudizhu_room *room = &round->room;
    api_value list = doudizhu_cards_of_play(item, room);
    cr_doudizhu_faces faces =
        room->has_suits ? doudizhu_read_faces(list, 0, CR_DOUDIZHU_HAND, 0) : 0;
    cr_doudizhu_cards cards =
        room->has_suits ? cr_doudizhu_cards_of(faces)
                        : doudizhu_read_cards(list, room->rules, 0, CR_DOUDIZHU_HAND, 0).cards;
    cr_doudizhu_selection selection = doudizhu_read_selection(item, cards);
    if (round->phase != CR_DOUDIZHU_PLAY) {
        cr_doudizhu_table_view view = cr_doudizhu_table_view_of(round, CR_NOBODY);
        refuse_in_wrong_phase(item, &view, "play");
        return;
    }
    int seat = doudizhu_read_seat_of_play(item, round->turn);
    if (seat != round->turn) {
        api_fail(item, API_ILLEGAL_MOVE,
                 "it is seat %d's turn, and this play is seat %d's; remove it", round->turn, seat);
        return;
    }
    cr_doudizhu_verdict verdict = cr_doudizhu_make_play(round, selection, faces);
    if (verdict == CR_ALLOWED) return;
    cr_doudizhu_table_view view = cr_doudizhu_table_view_of(round, CR_NOBODY);
    refuse_play(item, &view, selection, verdict);
}

static void replay_each(api_value moves, cr_doudizhu_round *round,
                        void (*replay)(api_value, cr_doudizhu_round *))
{
    api_array_size(moves);
    API_EACH (item, moves) replay(item, round);
}

/* Without `rules`, a stake belongs to an appointed landlord. */
static void choose_landlord(api_value body, cr_doudizhu_round *round)
{
    api_value landlord = api_field(body, "landlord");
    api_value stake = api_field(body, "stake");
    api_value bids = api_field(body, "bids");
    api_exclude(landlord, bids);
    if (api_present(stake) && !doudizhu_has_rules(body)) {
        api_exclude(stake, bids);
        api_required(landlord);
    }
    if (api_present(landlord))
        cr_doudizhu_appoint(round, read_seat(landlord));
    else
        replay_each(bids, round, replay_bid);
    if (round->landlord == CR_NOBODY || round->kitty) return;
    api_value kitty = api_field(body, "kitty");
    doudizhu_refuse_faces_alone(kitty, api_field(body, "kitty_faces"));
    api_fail(kitty, API_MISSING_FIELD,
             "\"kitty\" is required once there is a landlord, since everybody sees it then");
}

void doudizhu_replay(api_value body, cr_doudizhu_round *round)
{
    cr_doudizhu_setup setup = read_setup(body);
    cr_doudizhu_start(round, &setup);
    choose_landlord(body, round);
    replay_each(api_field(body, "doubles"), round, replay_double);
    replay_each(api_field(body, "plays"), round, replay_play);
}
