/* The routes that take GET: probes, metrics, and the files built into the program. */
#ifndef CARDRULES_HTTP_PAGES_H
#define CARDRULES_HTTP_PAGES_H

#include <microhttpd.h>

#include "api/api.h"

typedef struct http_server http_server;

typedef struct {
    const char *path;
    api_reply (*answer)(http_server *server, const char *path);
} http_page;

extern const http_page http_pages[];
extern const size_t http_page_count;

/* The playground's scripts and styles count as its page, "/". */
const http_page *http_find_page(const char *path);

bool http_add_page_headers(struct MHD_Response *response);

/* scripts/embed.sh writes this table at build time. It ends with a NULL path. */
typedef struct {
    const char *path;
    const char *content_type;
    const unsigned char *bytes;
    size_t size;
} http_file;

extern const http_file http_files[];

#endif
