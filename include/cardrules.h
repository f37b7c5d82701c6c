/* libcardrules: the cardrules service inside your own process. A route and a body go in, and the
 * status and body that the server would send come out. openapi.yaml describes the routes.
 *
 * Any thread may call at any time, with 128 KB of stack. There is nothing to set up or shut down.
 * The library starts no thread, opens no file, and leaves your locale, signals and cJSON alone.
 *
 * A program built against this header works with every later libcardrules.so.1. Structs only gain
 * fields at their ends, and cardrules_options is the only one that you allocate. */
#ifndef CARDRULES_H
#define CARDRULES_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Zero or NULL is each field's default. Nothing is kept after the call. */
typedef struct cardrules_options {
    size_t size;              /* sizeof(cardrules_options), which tells the fields that you know */
    const char *content_type; /* as the HTTP header */
    const char *accept;       /* as the HTTP header */
    uint32_t time_limit_ms;   /* after which a search stops; the default is 10,000 */
    void *reserved[2];        /* leave these NULL */
} cardrules_options;

typedef struct cardrules_reply {
    int32_t status;           /* as in HTTP: 200, or else the body is an RFC 9457 problem */
    const char *content_type; /* as the HTTP header */
    const char *body;         /* UTF-8, followed by a NUL that `body_size` does not count */
    size_t body_size;
} cardrules_reply;

/* Answers a POST. `route` is a path with any query, such as "/bridge/round?viewer=S". `body` needs
 * no NUL at its end, and may be NULL if it is empty. `options` may be NULL.
 *
 * Never returns NULL: bad arguments and a lack of memory get a problem too. */
const cardrules_reply *cardrules_call(const char *route, const void *body, size_t body_size,
                                      const cardrules_options *options);

/* Frees a reply and its body, on any thread. Does nothing with NULL. */
void cardrules_free(const cardrules_reply *reply);

/* The library's release, such as "1.0.0". The string is static. */
const char *cardrules_version(void);

#ifdef __cplusplus
}
#endif

#endif
