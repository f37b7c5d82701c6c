/* The endgame's transposition table: which positions are won, in bounded memory. */
#ifndef CARDRULES_SOLVERS_DOUDIZHU_TRANSPOSITION_H
#define CARDRULES_SOLVERS_DOUDIZHU_TRANSPOSITION_H

#include "rules/doudizhu/doudizhu.h"

/* A position in canonical form, with only the order of the ranks: 5 9 against K is the same game
 * as 3 4 against 7. It is an exact key and no hash, so equal positions have equal results.
 * A wild can stand for a rank that nobody holds, so with one every rank counts as held. */
typedef struct {
    /* Four bits for each rank that is held, lowest first: both players' counts of it. Never 0. */
    uint64_t counts;
    /* From the top: a bit for each of those ranks that a chain can join to the next; whether a
     * player has the rocket; and the play to beat: its pattern, its length, and how many of those
     * ranks lie above it. */
    uint32_t context;
} cr_position;

cr_position cr_position_of(cr_doudizhu_rules rules, cr_doudizhu_cards mover,
                           cr_doudizhu_cards other, cr_doudizhu_play last);

typedef struct cr_transposition_entry cr_transposition_entry;

/* It starts small and grows with the search, to 32 MiB. After that it forgets cheap results. */
typedef struct {
    cr_transposition_entry *entries;
    int bits;      /* there are 2^bits entries */
    size_t stored; /* since it last grew */
} cr_transposition_table;

/* False without memory; cr_transposition_close is safe either way. */
bool cr_transposition_open(cr_transposition_table *table);
void cr_transposition_close(cr_transposition_table *table);

/* Sets `won` if the position is known. */
bool cr_transposition_find(const cr_transposition_table *table, cr_position position, bool *won);

/* `work` is how many positions were searched for this result: at least 1. */
void cr_transposition_store(cr_transposition_table *table, cr_position position, bool won,
                            uint64_t work);

#endif
