#include "solvers/doudizhu/transposition.h"

#include <stdlib.h>

#include "rules/doudizhu/shape.h"

enum {
    FIRST_BITS = 9,
    GROWTH_BITS = 2,
    LAST_BITS = 21,
    BUCKET = 4, /* entries that a position may take */
};

struct cr_transposition_entry {
    uint64_t counts;
    uint32_t context;
    uint8_t cost; /* the logarithm of the work that it took; 0 in an empty entry */
    bool won;
};

/* One card of each rank that some chain in the hand joins to the next rank. */
static cr_doudizhu_cards chain_links(cr_doudizhu_cards hand)
{
    static const cr_doudizhu_pattern chains[] = {CR_STRAIGHT, CR_PAIR_STRAIGHT, CR_PLANE};
    cr_doudizhu_cards links = 0;
    for (size_t i = 0; i < sizeof chains / sizeof chains[0]; i++) {
        const cr_shape *shape = &cr_shapes[chains[i]];
        cr_doudizhu_cards starts =
            cr_shape_starts((cr_doudizhu_rules){0}, shape, shape->shortest, hand, 0);
        for (int step = 0; step < shape->shortest - 1; step++) links |= starts << (4 * step);
    }
    return links;
}

cr_position cr_position_of(cr_doudizhu_rules rules, cr_doudizhu_cards mover,
                           cr_doudizhu_cards other, cr_doudizhu_play last)
{
    /* The two counts of a rank add up to at most four, so they make one of 15 numbers. */
    static const uint8_t first_with[] = {0, 5, 9, 12, 14};
    cr_doudizhu_cards links = chain_links(mover) | chain_links(other);
    cr_position position = {0};
    uint32_t above = 0;
    cr_doudizhu_cards held =
        rules.wild ? CR_DOUDIZHU_EACH_RANK : cr_doudizhu_ranks_with(mover + other, 1);
    for (; held; held &= held - 1) {
        int rank = cr_doudizhu_lowest(held);
        int counts =
            first_with[cr_doudizhu_count_of(mover, rank)] + cr_doudizhu_count_of(other, rank);
        position.counts = position.counts << 4 | (uint64_t)counts;
        position.context = position.context << 1 | (uint32_t)cr_doudizhu_count_of(links, rank);
        above += rank > last.rank;
    }
    bool rocket = cr_doudizhu_holds(mover, CR_DOUDIZHU_JOKERS) ||
                  cr_doudizhu_holds(other, CR_DOUDIZHU_JOKERS);
    position.context = position.context << 1 | rocket;
    position.context = position.context << 5 | last.pattern;
    position.context = position.context << 4 | last.length;
    position.context = position.context << 4 | above;
    return position;
}

static bool allocate(cr_transposition_table *table, int bits)
{
    *table = (cr_transposition_table){calloc((size_t)1 << bits, sizeof table->entries[0]), bits, 0};
    return table->entries != NULL;
}

bool cr_transposition_open(cr_transposition_table *table)
{
    return allocate(table, FIRST_BITS);
}

void cr_transposition_close(cr_transposition_table *table)
{
    free(table->entries);
}

static cr_transposition_entry *bucket_of(const cr_transposition_table *table, uint64_t counts,
                                         uint32_t context)
{
    const uint64_t mixer = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t slot = (counts + context * mixer) * mixer >> (64 - table->bits);
    return &table->entries[slot - slot % BUCKET];
}

bool cr_transposition_find(const cr_transposition_table *table, cr_position position, bool *won)
{
    const cr_transposition_entry *bucket = bucket_of(table, position.counts, position.context);
    for (int i = 0; i < BUCKET; i++) {
        if (bucket[i].counts != position.counts || bucket[i].context != position.context) continue;
        *won = bucket[i].won;
        return true;
    }
    return false;
}

/* Replaces the entry that took the least work. */
static void put(cr_transposition_table *table, cr_transposition_entry entry)
{
    cr_transposition_entry *bucket = bucket_of(table, entry.counts, entry.context);
    cr_transposition_entry *cheapest = bucket;
    for (int i = 1; i < BUCKET; i++)
        if (bucket[i].cost < cheapest->cost) cheapest = &bucket[i];
    *cheapest = entry;
}

/* Without memory for a larger table, the search goes on with this one. */
static void grow(cr_transposition_table *table)
{
    table->stored = 0;
    cr_transposition_table larger;
    if (table->bits == LAST_BITS || !allocate(&larger, table->bits + GROWTH_BITS)) return;
    for (size_t i = 0; i < (size_t)1 << table->bits; i++)
        if (table->entries[i].cost) put(&larger, table->entries[i]);
    cr_transposition_close(table);
    *table = larger;
}

void cr_transposition_store(cr_transposition_table *table, cr_position position, bool won,
                            uint64_t work)
{
    if (++table->stored > (size_t)1 << (table->bits - 1)) grow(table);
    uint8_t cost = (uint8_t)(64 - __builtin_clzll(work));
    put(table, (cr_transposition_entry){position.counts, position.context, cost, won});
}
