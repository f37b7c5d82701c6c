#include <stdlib.h>
#include <string.h>

#include "http/state.h"
#include "version.h"

static api_reply reply_with(const char *content_type, char *body, size_t size)
{
    if (!body) return api_refuse(API_BUSY, "the server is out of memory for now; try again");
    return (api_reply){
        .status = MHD_HTTP_OK, .content_type = content_type, .body = body, .size = size};
}

static api_reply reply_with_json(const char *json)
{
    return reply_with(API_JSON, strdup(json), strlen(json));
}

static api_reply health(http_server *server, const char *path)
{
    (void)server;
    (void)path;
    return reply_with_json("{\"status\":\"ok\",\"version\":\"" CARDRULES_VERSION "\"}\n");
}

static api_reply readiness(http_server *server, const char *path)
{
    (void)path;
    if (server->draining) return api_refuse(API_BUSY, "the server is stopping; use another");
    return reply_with_json("{\"status\":\"ok\"}\n");
}

static api_reply metrics(http_server *server, const char *path)
{
    (void)path;
    size_t size = 0;
    char *text = http_metrics_print(server, &size);
    return reply_with("text/plain; version=0.0.4; charset=utf-8", text, size);
}

static const http_file *find_file(const char *path)
{
    for (const http_file *file = http_files; file->path; file++)
        if (strcmp(file->path, path) == 0) return file;
    return NULL;
}

static api_reply embedded(http_server *server, const char *path)
{
    (void)server;
    const http_file *file = find_file(path);
    char *copy = malloc(file->size);
    if (copy) memcpy(copy, file->bytes, file->size);
    return reply_with(file->content_type, copy, file->size);
}

const http_page http_pages[] = {
    {"/", embedded},       {"/healthz", health},        {"/readyz", readiness},
    {"/metrics", metrics}, {"/openapi.yaml", embedded},
};

const size_t http_page_count = sizeof http_pages / sizeof http_pages[0];

const http_page *http_find_page(const char *path)
{
    for (size_t i = 0; i < http_page_count; i++)
        if (strcmp(http_pages[i].path, path) == 0) return &http_pages[i];
    return find_file(path) ? &http_pages[0] : NULL;
}

bool http_add_page_headers(struct MHD_Response *response)
{
    return MHD_add_response_header(response, "Cache-Control", "no-cache") &&
           MHD_add_response_header(response, "X-Content-Type-Options", "nosniff") &&
           MHD_add_response_header(response, "Content-Security-Policy",
                                   "default-src 'none'; script-src 'self'; style-src 'self'; "
                                   "img-src 'self'; connect-src 'self'; base-uri 'none'; "
                                   "form-action 'none'; frame-ancestors 'none'");
}
