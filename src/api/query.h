/* The query string. A misspelt parameter is refused, since ignoring `?veiwer=1` would show every
 * hand. */
#ifndef CARDRULES_API_QUERY_H
#define CARDRULES_API_QUERY_H

#include "api/read.h"

/* Reports `unknown_field` for a parameter that the route does not take and that is not ignored. */
void api_check_query(api_call *call);

/* A parameter as a string. It is absent where the route does not take it. */
api_value api_parameter(api_call *call, const char *name);

#endif
