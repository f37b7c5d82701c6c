/* A call from start to end: open the body, run the handler, print the reply or the problem. */
#include <stdint.h>
#include <stdlib.h>

#include "api/handlers.h"
#include "api/write.h"

/* cJSON's allocator is global, so it finds the arena through the thread. Outside a call it is
 * plain malloc, for other users of cJSON in the same process. */
static _Thread_local api_arena *current_arena;

static void *allocate(size_t size)
{
    return current_arena ? api_arena_take(current_arena, size) : malloc(size);
}

static void release(void *memory)
{
    if (current_arena)
        api_arena_give_back(current_arena, memory);
    else
        free(memory);
}

void api_init(void)
{
    cJSON_InitHooks(&(cJSON_Hooks){allocate, release});
    api_blackjack_winners_init();
}

static api_reply finish(api_call *call)
{
    api_reply reply = {API_OK, 200, API_TEXT, call->text_reply, call->text_reply_size};
    if (!api_failed(call) && !call->text_reply) {
        reply.content_type = API_JSON;
        reply.body = api_print(call, &reply.size);
    }
    if (!api_failed(call) && reply.body) return reply;
    free(reply.body);
    if (call->problem.code != API_OK && !call->arena.failed)
        return api_problem_reply(&call->problem);
    return api_refuse(API_BUSY, "the server is out of memory for now; try again, or send less");
}

api_reply api_serve(const api_route *route, const api_request *request)
{
    /* Room for a small call, and no more: the stack-clash guard touches each page of it. */
    uint64_t block[(12 << 10) / sizeof(uint64_t)];
    char detail[API_DETAIL_SIZE];
    size_t limit = request->memory_limit ? request->memory_limit : SIZE_MAX;
    api_call call = {
        .request = request,
        .arena = api_arena_open(block, sizeof block, limit),
        .problem.detail = detail,
    };

    current_arena = &call.arena;
    api_open_body(&call, route->input);
    current_arena = NULL;
    if (!api_failed(&call)) route->handler(&call);
    api_reply reply = finish(&call);
    api_arena_close(&call.arena);
    return reply;
}
