#ifndef CARDRULES_TESTS_TARGET_H
#define CARDRULES_TESTS_TARGET_H

#include <string.h>

#include "api/api.h"

/* Sets the query from a target such as "/bridge/sort?rank_order=descending", which it cuts up,
 * and returns the route. */
static inline const api_route *aim(api_request *request, char *target)
{
    const char *path = strsep(&target, "?");
    while (target) {
        char *value = strsep(&target, "&");
        const char *name = strsep(&value, "=");
        api_add_query(request, name, value);
    }
    return api_find_route(path);
}

#endif
