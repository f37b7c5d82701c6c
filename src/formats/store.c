#include "formats/store.h"

void store_open(import_store *store, size_t limit)
{
    for (int list = 0; list < STORE_LISTS; list++)
        store->lists[list] = cr_buffer_open((char *)&store->nothing, 1, limit);
}

cr_buffer_error store_close(import_store *store)
{
    cr_buffer_error error = CR_BUFFER_OK;
    for (int list = 0; list < STORE_LISTS; list++) {
        if (!error) error = store->lists[list].error;
        cr_buffer_close(&store->lists[list]);
    }
    return error;
}

void store_forget_record(import_store *store)
{
    for (int list = STORE_ALERTS; list <= STORE_CELLS; list++) store->lists[list].size = 0;
}
