/* The play of a round. */
#include <assert.h>

#include "rules/doudizhu/doudizhu.h"

/* The landlord makes every third move, starting with the first. */
static bool ends_in_spring(const cr_doudizhu_round *round)
{
    int by_landlord = 0;
    int by_peasants = 0;
    for (int i = 0; i < round->play_count; i++)
        if (round->plays[i].cards) ++*(i % CR_DOUDIZHU_SEATS ? &by_peasants : &by_landlord);
    return round->last_player == round->landlord ? by_peasants == 0 : by_landlord == 1;
}

/* Without suits a play takes the cards that the player is known to hold first, since that leaves
 * the most deals of the unseen ones possible. */
static cr_doudizhu_faces faces_for(const cr_doudizhu_round *round, cr_doudizhu_cards cards)
{
    cr_doudizhu_faces own = cr_doudizhu_pick(round->players[round->turn].faces, cards);
    return own | cr_doudizhu_pick(round->unseen, cards - cr_doudizhu_cards_of(own));
}

/* The part of `faces` that the player on turn holds, or could hold. */
static cr_doudizhu_faces held_part(const cr_doudizhu_round *round, cr_doudizhu_faces faces)
{
    const cr_doudizhu_player *player = &round->players[round->turn];
    bool could_hold = __builtin_popcountll(faces & round->unseen) <= player->unseen_count;
    return faces & (player->faces | (could_hold ? round->unseen : 0));
}

static void record_play(cr_doudizhu_round *round, cr_doudizhu_play play, cr_doudizhu_faces faces)
{
    cr_doudizhu_player *player = &round->players[round->turn];
    player->faces &= ~faces;
    player->unseen_count -= __builtin_popcountll(faces & round->unseen);
    round->unseen &= ~faces;
    round->played |= faces;
    round->plays[round->play_count] = play;
    round->play_faces[round->play_count++] = faces;
    if (cr_doudizhu_power(play.pattern)) round->factors.bombs *= 2;
}

cr_doudizhu_verdict cr_doudizhu_make_play(cr_doudizhu_round *round, cr_doudizhu_selection selection,
                                          cr_doudizhu_faces faces)
{
    assert(round->phase == CR_DOUDIZHU_PLAY);
    if (!round->room.has_suits) faces = faces_for(round, selection.cards);
    cr_doudizhu_cards held = cr_doudizhu_cards_of(held_part(round, faces));
    cr_doudizhu_play play;
    cr_doudizhu_verdict verdict =
        cr_doudizhu_check(round->room.rules, selection, round->last, held, &play);
    if (verdict != CR_ALLOWED) return verdict;

    int seat = round->turn;
    record_play(round, play, faces);
    round->turn = (seat + 1) % CR_DOUDIZHU_SEATS;
    if (play.cards || round->turn == round->last_player) {
        round->last = play;
        round->last_faces = faces;
        round->last_player = play.cards ? seat : CR_NOBODY;
    }
    if (cr_doudizhu_hand_size(round, seat) == 0) {
        if (ends_in_spring(round)) round->factors.spring = 2;
        round->phase = CR_DOUDIZHU_DONE;
        round->turn = CR_NOBODY;
    }
    return CR_ALLOWED;
}
