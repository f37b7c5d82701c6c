/* Guesses at the hidden cards and at the enemies' style, drawn by how well they explain the moves
 * so far. It is a Metropolis chain: each guess is the last one with a few changes, or often with
 * none. */
#ifndef CARDRULES_BOTS_DOUDIZHU_BELIEF_H
#define CARDRULES_BOTS_DOUDIZHU_BELIEF_H

#include "bots/doudizhu/style.h"

enum { DDZ_RECALLED_MOVES = 16 }; /* of the other two seats */

typedef struct {
    cr_doudizhu_cards hands[DDZ_PLACES];
    ddz_style styles[DDZ_PLACES]; /* the two peasants share one */
} ddz_guess;

bool ddz_is_same_guess(const ddz_guess *a, const ddz_guess *b);

/* Which of the network's estimates fits the enemies of a place. */
static inline ddz_enemy_kind ddz_guessed_enemy(const ddz_guess *guess, int place)
{
    int enemy = place == DDZ_LANDLORD ? ddz_place_after(place, 1) : DDZ_LANDLORD;
    return guess->styles[enemy] == DDZ_LIKE_NORMAL ? DDZ_EQUALS : DDZ_BEGINNERS;
}

typedef struct {
    const ddz_outlook *outlook;
    struct {
        ddz_table table; /* before it */
        cr_doudizhu_play play;
    } recalled[DDZ_RECALLED_MOVES]; /* the latest first */
    int recalled_count;
    ddz_guess guess;
    int surprise; /* at the recalled moves, given the guess */
    cr_random random;
} ddz_belief;

void ddz_belief_open(ddz_belief *belief, ddz_mind *mind, const cr_doudizhu_view *view,
                     const ddz_outlook *outlook, uint64_t seed);

ddz_guess ddz_belief_next(ddz_belief *belief, ddz_mind *mind);

#endif
