/* What each viewer may see of a Dou Dizhu round. */
#include "rules/doudizhu/table_view.h"

bool cr_doudizhu_may_see(const cr_doudizhu_round *round, int viewer, int seat)
{
    const cr_doudizhu_player *player = &round->players[seat];
    return player->is_known && (viewer == CR_REFEREE || viewer == seat || player->shown ||
                                round->phase == CR_DOUDIZHU_DONE);
}

static cr_doudizhu_cards card_counter(const cr_doudizhu_round *round, int viewer)
{
    bool has_hand = viewer != CR_NOBODY && viewer != CR_REFEREE && round->players[viewer].is_known;
    return CR_DOUDIZHU_DECK - cr_doudizhu_cards_of(round->played) -
           (has_hand ? cr_doudizhu_hand(round, viewer) : 0);
}

static cr_doudizhu_player_view player_view(const cr_doudizhu_round *round, int viewer, int seat)
{
    bool is_visible = cr_doudizhu_may_see(round, viewer, seat);
    return (cr_doudizhu_player_view){
        .is_known = round->players[seat].is_known,
        .is_visible = is_visible,
        .faces = is_visible ? round->players[seat].faces : 0,
        .count = cr_doudizhu_hand_size(round, seat),
        .score = round->phase == CR_DOUDIZHU_DONE ? cr_doudizhu_score(round, seat) : 0,
    };
}

static void add_legal_moves(cr_doudizhu_table_view *view, const cr_doudizhu_round *round,
                            int viewer)
{
    for (int bid = 0; bid <= CR_HIGHEST_BID; bid++)
        if (cr_doudizhu_may_bid(round, bid)) view->legal_bids |= 1U << bid;
    for (int factor = 1; factor <= CR_HIGHEST_DOUBLE; factor++)
        if (cr_doudizhu_may_double(round, factor)) view->legal_doubles |= 1U << factor;
    view->shows_legal_plays = round->phase == CR_DOUDIZHU_PLAY &&
                              round->players[round->turn].is_known &&
                              (viewer == CR_REFEREE || viewer == round->turn);
}

cr_doudizhu_table_view cr_doudizhu_table_view_of(const cr_doudizhu_round *round, int viewer)
{
    cr_doudizhu_table_view view = {
        .room = round->room,
        .phase = round->phase,
        .turn = round->turn,
        .bids = round->bids,
        .doubles = round->doubles,
        .bid_count = round->bid_count,
        .double_count = round->double_count,
        .top_bid = round->top_bid,
        .landlord = round->landlord,
        .plays = round->plays,
        .play_faces = round->play_faces,
        .play_count = round->play_count,
        .last = round->last,
        .last_faces = round->last_faces,
        .last_player = round->last_player,
        .stake = round->stake,
        .factors = round->factors,
        .multiplier = cr_doudizhu_multiplier(round),
        .winner = cr_doudizhu_winner_of(round),
        .counter = card_counter(round, viewer),
    };
    for (int seat = 0; seat < CR_DOUDIZHU_SEATS; seat++)
        view.players[seat] = player_view(round, viewer, seat);
    add_legal_moves(&view, round, viewer);
    if (round->landlord == CR_NOBODY)
        view.room.rules.wild = 0;
    else
        view.kitty = round->kitty;
    return view;
}
