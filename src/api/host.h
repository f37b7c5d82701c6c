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

/* How long a call usually works. Calls of different time classes never wait in the same queue. Work
 * from hundreds of milliseconds on is a solver's: it has memory of its own, and must poll `stop`.
 */
typedef enum {
    API_MICROSECONDS,
    API_MILLISECONDS,
    API_TENS_OF_MS,
    API_HUNDREDS_OF_MS,
    API_SECONDS
} api_time_class;

/* A search that reaches its time limit with so little CPU time may well succeed on another try. So
 * the host, which has the clocks, answers `busy` in place of `too_hard`. */
static inline bool api_is_starved(int64_t cpu_time, int64_t time_limit)
{
    return cpu_time < time_limit / 4;
}

#define API_STARVED_DETAIL "the search had a CPU for under a quarter of its time limit; try again"

/* Problems whose cure depends on how the core is run and called. */
typedef enum {
    API_HINT_OUT_OF_TIME,
    API_HINT_LOST_LINE_ENDS,
    API_HINT_MULTIPART,
    API_HINTS
} api_error_hint;

/* These two speak of the caller's tool and not of the host, so the server and the library share
 * them, and give the same bytes. */
#define API_CURL_HINTS                                                                             \
    [API_HINT_LOST_LINE_ENDS] = ". curl -d drops them, so use --data-binary",                      \
    [API_HINT_MULTIPART] = ". With curl, use --data-binary @file"

/* A `memory_limit` with room for the longest list of plays, and for the body once it is parsed. */
static inline size_t api_usual_memory_limit(size_t body_size)
{
    enum { PER_CALL = 16 << 20, PER_BODY_BYTE = 48 };
    if (body_size > (SIZE_MAX - PER_CALL) / PER_BODY_BYTE) return SIZE_MAX;
    return PER_CALL + PER_BODY_BYTE * body_size;
}

typedef enum { API_CONVERTED, API_UNKNOWN_CHARSET, API_NOT_IN_CHARSET } api_conversion;

/* Converts bytes in a named charset to UTF-8. `*size` is the room at `out`, and becomes the size
 * written, which on API_NOT_IN_CHARSET ends where the fault starts. */
typedef api_conversion api_converter(const char *charset, cr_text bytes, char *out, size_t *size);

typedef struct {
    api_time_class
        time_class;      /* a call that needs longer is deferred, once its request is checked */
    cr_stop stop;        /* ends a search, with `too_hard` */
    size_t memory_limit; /* on a call's parsed body and reply; 0 for none */
    cr_entropy entropy;  /* for deals without a seed */
    api_converter *to_utf8;
    cr_helpers helpers; /* zero where a call has only its own thread */
    /* API_HINTS sentences, each starting with ". ", to end their details; NULL for none. */
    const char *const *hints;
} api_host;

#endif
