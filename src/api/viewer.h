/* Who a reply is for, and whether the route can answer that viewer without giving cards away. */
#ifndef CARDRULES_API_VIEWER_H
#define CARDRULES_API_VIEWER_H

#include "api/read.h"

/* A viewer is a seat, counted from 0, or one of these. */
enum { API_SPECTATOR = -1, API_SEES_ALL = -2 };

typedef struct {
    int seat;
    api_value at;
} api_viewer;

/* How a game spells its seats. */
typedef struct {
    const char *expected; /* for a problem's detail */
    bool (*parse)(api_value value, int *seat);
} api_seat_syntax;

/* Reads `viewer` from a round's fields and from the query, which must agree. */
api_viewer api_read_viewer(api_value round, api_seat_syntax seats);

/* Applies the route's viewer rule to a round that is not over. `mover` is the seat that chooses
 * the next move, and `mover_name` its spelling in a request. */
void api_check_viewer(api_viewer viewer, int mover, const char *mover_name);

#endif
