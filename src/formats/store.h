/* The lists that grow while a file is read. Each is a buffer of items of one type. */
#ifndef CARDRULES_FORMATS_STORE_H
#define CARDRULES_FORMATS_STORE_H

#include "base/buffer.h"

typedef enum {
    STORE_ALERTS, /* of the current record, as are the next three */
    STORE_COMMENTS,
    STORE_NOTES,
    STORE_CELLS,
    STORE_TOTAL_CELLS,
    STORE_ROSTER,
    STORE_LISTINGS,
    STORE_RESULTS,
    STORE_SEATINGS,
    STORE_NAMES,
    STORE_LINKS,
    STORE_DECODED,
    STORE_FILE,
    STORE_LISTS,
} store_list;

typedef struct {
    cr_buffer lists[STORE_LISTS];
    max_align_t nothing; /* where an empty list points */
} import_store;

/* `limit` is on the bytes of each list. The store must not move while it is open. */
void store_open(import_store *store, size_t limit);

/* Returns the first error of any list. */
cr_buffer_error store_close(import_store *store);

static inline void store_add(import_store *store, store_list list, const void *item, size_t size)
{
    cr_buffer_add(&store->lists[list], (cr_text){item, size});
}

/* Valid until the list grows. */
static inline void *store_items(const import_store *store, store_list list)
{
    return store->lists[list].bytes;
}

static inline size_t store_count(const import_store *store, store_list list, size_t item_size)
{
    return store->lists[list].size / item_size;
}

/* Empties the lists of the current record. */
void store_forget_record(import_store *store);

#endif
