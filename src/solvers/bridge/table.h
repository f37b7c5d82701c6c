/* The transposition table, which remembers bounds for whole families of positions.
 *
 * A result depends only on the shape and on who holds the ranks that mattered, so that is what is
 * stored: a pattern. This is Ginsberg's partition search. The exact shape finds a list of patterns,
 * which is scanned for one that the position matches.
 *
 * A pattern says nothing of real seats or faces. It holds for any leader and any deal, as long as
 * trumps are the same. */
#ifndef CARDRULES_SOLVERS_BRIDGE_TABLE_H
#define CARDRULES_SOLVERS_BRIDGE_TABLE_H

#include "solvers/bridge/position.h"

/* The lists lie in a ring, and new ones overwrite the oldest. A place in it is counted from the
 * table's opening, without wrapping, so its distance from `head` tells whether it is still there.
 */
typedef struct {
    struct dd_bucket *buckets;
    int bucket_shift; /* turns a hash into a bucket's index */
    struct dd_pattern *ring;
    uint32_t ring_size; /* a power of two */
    uint32_t head;      /* where the next list goes */
    uint32_t oldest;    /* any list before this is gone */
} dd_table;

enum { DD_SMALLEST_TABLE = 32 << 10 };

/* Uses as much of the memory as it can. It need not be cleared. */
void dd_table_open(dd_table *table, void *memory, size_t size);

void dd_table_clear(dd_table *table);

/* Whether the table knows if the leader's side can take `needed` tricks. If so it sets `result`,
 * and otherwise `lead`, to a card that did well in a like position, or DD_NO_CARD. */
bool dd_table_decides(dd_table *table, const dd_position *position, int needed, dd_result *result,
                      dd_card *lead);

/* `lead` is the card that succeeded, or DD_NO_CARD. */
void dd_table_store(dd_table *table, const dd_position *position, int needed, dd_result result,
                    dd_card lead);

#endif
