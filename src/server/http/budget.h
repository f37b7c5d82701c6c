/* The memory that bodies and replies in flight share. */
#ifndef CARDRULES_SERVER_HTTP_BUDGET_H
#define CARDRULES_SERVER_HTTP_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t limit;
    atomic_size_t used;
} http_budget;

/* It takes at most a quarter of the server's memory, unless `max_body` needs more. */
void http_budget_init(http_budget *budget, size_t max_body, int memory_mib);

/* Changes what one holder is charged, in `*held`, to fit `size` bytes; 0 gives all back. Returns
 * false, and changes nothing, where that is more than is left. */
bool http_budget_hold(http_budget *budget, size_t *held, size_t size);

/* Whether `size` bytes would fit if nothing else were held. */
bool http_budget_could_ever_hold(const http_budget *budget, size_t size);

#endif
