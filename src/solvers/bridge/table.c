#include "solvers/bridge/table.h"

#include <assert.h>

typedef struct dd_pattern {
    dd_owners owners; /* of `ranks` alone */
    dd_cards ranks;
    uint8_t least, most; /* tricks for the leader's side */
    uint8_t lead;
} pattern;

/* The patterns of one shape, oldest first. */
typedef struct {
    uint64_t shape;
    uint32_t start;
    uint16_t count, capacity;
} pattern_list;

enum { WAYS = 4, CACHE_LINE = 64 };

typedef struct dd_bucket {
    pattern_list lists[WAYS];
} bucket;

/* A longer list costs more to scan than its oldest patterns save. */
enum { LONGEST_LIST = 512 };

enum { SHORTEST_LIST = 2, PATTERNS_PER_BUCKET = 32 };

static void forget_all_lists(dd_table *table)
{
    memset(table->buckets, 0, table->ring_size / PATTERNS_PER_BUCKET * sizeof(bucket));
    table->head = table->oldest = 1;
}

void dd_table_open(dd_table *table, void *memory, size_t size)
{
    assert(size >= DD_SMALLEST_TABLE);
    size_t padding = -(uintptr_t)memory % CACHE_LINE;
    size_t fitting = (size - padding) / (sizeof(bucket) + PATTERNS_PER_BUCKET * sizeof(pattern));
    int bits = 63 - __builtin_clzll(fitting);
    table->buckets = (void *)((char *)memory + padding);
    table->bucket_shift = 64 - bits;
    table->ring = (void *)(table->buckets + ((size_t)1 << bits));
    table->ring_size = (uint32_t)PATTERNS_PER_BUCKET << bits;
    forget_all_lists(table);
}

/* Skips to the ring's start, which is the part that is in the processor's cache. */
void dd_table_clear(dd_table *table)
{
    table->head = table->oldest = (table->head | (table->ring_size - 1)) + 1;
}

static bucket *bucket_of(const dd_table *table, uint64_t shape)
{
    return &table->buckets[shape * UINT64_C(0x9E3779B97F4A7C15) >> table->bucket_shift];
}

static pattern *patterns_at(const dd_table *table, uint32_t place)
{
    return &table->ring[place & (table->ring_size - 1)];
}

static pattern_list *find_list(const dd_table *table, uint64_t shape)
{
    pattern_list *lists = bucket_of(table, shape)->lists;
    for (int way = 0; way < WAYS; way++)
        if (lists[way].shape == shape && lists[way].start >= table->oldest) return &lists[way];
    return NULL;
}

/* Replaces the oldest list in its bucket. */
static pattern_list *new_list(const dd_table *table, uint64_t shape)
{
    pattern_list *lists = bucket_of(table, shape)->lists, *oldest = lists;
    for (int way = 1; way < WAYS; way++)
        if (lists[way].start < oldest->start) oldest = &lists[way];
    *oldest = (pattern_list){.shape = shape};
    return oldest;
}

/* Copies a list's newest `count` patterns to the head of the ring. */
static void move_to_head(dd_table *table, pattern_list *list, int count, int capacity)
{
    uint32_t room = table->ring_size - (table->head & (table->ring_size - 1));
    if (room < (uint32_t)capacity) table->head += room;
    memmove(patterns_at(table, table->head), patterns_at(table, list->start) + list->count - count,
            (size_t)count * sizeof(pattern));
    *list = (pattern_list){list->shape, table->head, (uint16_t)count, (uint16_t)capacity};
    table->head += (uint32_t)capacity;
    if (table->head - table->oldest > table->ring_size)
        table->oldest = table->head - table->ring_size;
}

static bool matches(const pattern *known, dd_owners owners)
{
    return !(
        ((owners.low_bit ^ known->owners.low_bit) | (owners.high_bit ^ known->owners.high_bit)) &
        known->ranks);
}

bool dd_table_decides(dd_table *table, const dd_position *position, int needed, dd_result *result,
                      dd_card *lead)
{
    *lead = DD_NO_CARD;
    pattern_list *list = find_list(table, position->shape);
    if (!list) return false;
    /* A list that is still in use is saved before the ring comes round to it. */
    if (table->head - list->start > table->ring_size / 4 * 3)
        move_to_head(table, list, list->count, list->capacity);

    dd_owners owners = dd_owners_from(position, DD_LEADER);
    pattern *first = patterns_at(table, list->start);
    for (pattern *known = first + list->count; known-- != first;) {
        if (!matches(known, owners)) continue;
        if (known->least >= needed || known->most < needed) {
            *result = (dd_result){known->least >= needed, known->ranks};
            return true;
        }
        if (*lead == DD_NO_CARD) *lead = known->lead;
    }
    return false;
}

static void make_room(dd_table *table, pattern_list *list)
{
    if (list->count < list->capacity) return;
    if (list->count < LONGEST_LIST)
        move_to_head(table, list, list->count, list->count ? 2 * list->count : SHORTEST_LIST);
    else
        move_to_head(table, list, LONGEST_LIST / 2, LONGEST_LIST);
}

void dd_table_store(dd_table *table, const dd_position *position, int needed, dd_result result,
                    dd_card lead)
{
    if (table->head > UINT32_MAX / 2) forget_all_lists(table);
    pattern_list *list = find_list(table, position->shape);
    if (!list) list = new_list(table, position->shape);
    make_room(table, list);
    patterns_at(table, list->start)[list->count++] = (pattern){
        .owners = dd_owners_from(position, DD_LEADER),
        .ranks = result.ranks,
        .least = (uint8_t)(result.succeeds ? needed : 0),
        .most = (uint8_t)(result.succeeds ? position->tricks : needed - 1),
        .lead = (uint8_t)lead,
    };
}
