/* Calls the library through its public header. */
#ifndef CARDRULES_TESTS_LIBRARY_H
#define CARDRULES_TESTS_LIBRARY_H

#include "cardrules.h"
#include "support/call.h"

static inline void library_release(void *reply)
{
    cardrules_free(reply);
}

/* The reply is freed when the test ends. */
static inline const cardrules_reply *library_keep(const cardrules_reply *reply)
{
    return until_end((void *)reply, library_release);
}

/* Takes a body with ' for ". */
static inline const cardrules_reply *library_call(const char *route, const char *body,
                                                  const cardrules_options *options)
{
    return library_keep(cardrules_call(route, with_double_quotes(body), strlen(body), options));
}

#endif
