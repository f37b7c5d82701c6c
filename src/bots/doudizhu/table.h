/* What everybody knows of a round once it has a landlord, and what one seat can tell from that.
 * Seats are numbered by their place: the landlord is 0, and plays first. */
#ifndef CARDRULES_BOTS_DOUDIZHU_TABLE_H
#define CARDRULES_BOTS_DOUDIZHU_TABLE_H

#include "rules/doudizhu/doudizhu.h"

enum { DDZ_PLACES = CR_DOUDIZHU_SEATS, DDZ_LANDLORD = 0 };

typedef struct {
    int size;
    cr_doudizhu_cards played;
    cr_doudizhu_cards known; /* to be in the hand still: an open hand, or cards from the kitty */
    cr_doudizhu_play latest; /* its latest play that was no pass */
    int plays_made;
    int bid;          /* 0 if it had no turn, 1 for a pass, and up to 4 for a strong bid */
    int passed_on[2]; /* the rank of the lowest single, and pair, that it left to an enemy; or 0 */
} ddz_seat;

typedef struct {
    cr_doudizhu_rules rules;
    ddz_seat seats[DDZ_PLACES];
    int turn;
    cr_doudizhu_play last; /* the play to beat */
    int last_place;
    int bombs; /* of all four kinds, played so far */
} ddz_table;

static inline int ddz_place_after(int place, int steps)
{
    return (place + steps) % DDZ_PLACES;
}

static inline bool ddz_are_enemies(int place, int other)
{
    return (place == DDZ_LANDLORD) != (other == DDZ_LANDLORD);
}

int ddz_place_of(const cr_doudizhu_view *view, int seat);

/* The table as it stood after the first `play_count` of the view's plays. */
ddz_table ddz_table_at(const cr_doudizhu_view *view, int play_count);

void ddz_table_play(ddz_table *table, cr_doudizhu_play play);

/* Whether the round would be a spring if this place's side went out before the other plays again.
 */
bool ddz_table_allows_spring(const ddz_table *table, int place);

/* A table seen from one place. */
typedef struct {
    const ddz_table *table;
    int place;
    cr_doudizhu_cards hand;
    cr_doudizhu_cards unseen;               /* in the two other hands */
    cr_doudizhu_cards hidden;               /* those of them that could be in either */
    cr_doudizhu_cards possible[DDZ_PLACES]; /* what each other place could hold */
} ddz_outlook;

ddz_outlook ddz_outlook_of(const ddz_table *table, int place, cr_doudizhu_cards hand);

/* At how many ranks another place might beat a play in kind, with its wilds as themselves. */
int ddz_answers(const ddz_outlook *outlook, int place, cr_doudizhu_play play);

/* The same for the enemy that has the most. */
int ddz_enemy_answers(const ddz_outlook *outlook, cr_doudizhu_play play);

#endif
