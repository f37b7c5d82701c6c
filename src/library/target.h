/* A request's target, read as libmicrohttpd reads it for the server. Both work in place. */
#ifndef CARDRULES_LIBRARY_TARGET_H
#define CARDRULES_LIBRARY_TARGET_H

#include "api/api.h"

/* Leaves the decoded path in `target`, and returns the query, or NULL. */
char *library_cut_query(char *target);

/* The request borrows its options from `query`, which may be NULL. */
void library_read_query(api_request *request, char *query);

#endif
