/* A connection's memory: how much libmicrohttpd gets, and how it goes back to the system.
 *
 * The library clears that memory one and a half times over for each request, which costs about as
 * much as parsing a small body. So it gets little more than the largest headers need: 16 KB of
 * text, 64 bytes to index each line, and the reply's headers. 64 lines fit wherever they end, and
 * usually twice as many. */
#include <malloc.h>

#include "http/state.h"

#define TRIM_DELAY (250 * MILLISECOND)

size_t http_memory_per_connection(void)
{
    /* From version 1 on, cookies may be copied whatever http_memory_hide_cookies does. */
    return MHD_get_version()[0] == '0' ? 24 << 10 : 36 << 10;
}

/* We read no cookies, but the library would copy and index them. 0.9.75 takes apart only the first
 * Cookie header, so an empty one goes first. */
void *http_memory_hide_cookies(void *context, const char *target, struct MHD_Connection *handle)
{
    (void)context;
    (void)target;
    MHD_set_connection_value(handle, MHD_HEADER_KIND, MHD_HTTP_HEADER_COOKIE, "");
    return NULL;
}

/* Blocks of this size stay in malloc's heap when they are freed. One trim serves every loop, and
 * the delay lets it serve many connections. */
void http_memory_plan_trim(http_loop *loop)
{
    if (!atomic_exchange(&loop->server->trim_is_planned, true))
        loop->trim_time = loop->now + TRIM_DELAY;
}

void http_memory_trim_if_due(http_loop *loop)
{
    if (loop->now < loop->trim_time) return;
    loop->trim_time = NEVER;
    loop->server->trim_is_planned = false;
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
