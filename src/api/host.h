/* All that the core takes from the program around it. The core itself has no socket, process, file
 * or clock, so it runs alike under the server, in a test and in a game. */
#ifndef CARDRULES_API_HOST_H
#define CARDRULES_API_HOST_H

#include <stddef.h>
#include <stdint.h>

#include "base/helpers.h"
#include "base/random.h"
#include "base/stop.h"
#include "base/text.h"

/* How long a call usually takes. Calls of different time classes never wait in the same queue. Work
 * from hundreds of milliseconds on is a solver's: it has memory of its own, and must poll `stop`.
 */
typedef enum {
    API_MICROSECONDS,
    API_MILLISECONDS,
    API_TENS_OF_MS,
    API_HUNDREDS_OF_MS,
    API_SECONDS
} api_time_class;

/* Errors whose detail ends with a hint from the host, since the fix depends on how it is called. */
typedef enum {
    API_HINT_OUT_OF_TIME,
    API_HINT_LOST_LINE_ENDS,
    API_HINT_MULTIPART,
    API_HINTS
} api_error_hint;

typedef enum { API_CONVERTED, API_UNKNOWN_CHARSET, API_NOT_IN_CHARSET } api_conversion;

/* Converts bytes in a named charset to UTF-8. `*size` is the room at `out`, and becomes the size
 * written, which on API_NOT_IN_CHARSET ends where the fault starts. */
typedef api_conversion api_converter(const char *charset, cr_text bytes, char *out, size_t *size);

typedef struct {
    /* The slowest class that may run on this thread. A slower call is checked, and then returned
     * with `deferred_to` set, for the host to run it again on a worker. */
    api_time_class time_class;
    cr_stop stop;        /* ends a search, with `too_hard` */
    size_t memory_limit; /* on a call's parsed body and reply; 0 for none */
    cr_entropy entropy;  /* for deals without a seed */
    api_converter *to_utf8;
    cr_helpers helpers; /* zero where a call has only its own thread */
    /* API_HINTS sentences, each starting with ". ", to end their details; NULL for none. */
    const char *const *hints;
} api_host;

#endif
