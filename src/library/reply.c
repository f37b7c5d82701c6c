#include "library/reply.h"

#include <stdlib.h>
#include <string.h>

#define NO_MEMORY                                                                                  \
    "{\"title\":\"Service Unavailable\",\"status\":503,\"code\":\"busy\","                         \
    "\"detail\":\"" API_NO_MEMORY_DETAIL "\"}\n"

static const cardrules_reply no_memory = {503, API_PROBLEM_JSON, NO_MEMORY, sizeof NO_MEMORY - 1};

const cardrules_reply *library_export_reply(api_reply reply)
{
    cardrules_reply *block = reply.body ? malloc(sizeof *block + reply.size + 1) : NULL;
    if (block) {
        char *body = memcpy(block + 1, reply.body, reply.size);
        body[reply.size] = '\0';
        *block = (cardrules_reply){reply.status, reply.content_type, body, reply.size};
    }
    free(reply.body);
    return block ? block : &no_memory;
}

void cardrules_free(const cardrules_reply *reply)
{
    if (reply != &no_memory) free((void *)reply);
}
