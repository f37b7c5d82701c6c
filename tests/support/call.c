#include "support/call.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "host/text.h"
#include "support/target.h"

/* A few from each test are enough, and whole games would give thousands. */
static void save_seed(const char *target, const api_request *request)
{
    static int calls;
    const char *folder = getenv("CARDRULES_SEEDS");
    calls++;
    if (!folder || request->body_size > 4000 || (calls > 3 && calls % 500)) return;
    FILE *file = fopen(format("%s/%d-%d", folder, getpid(), calls), "we");
    REQUIRE(file);
    fprintf(file, "%s\n", target);
    fwrite(request->body, 1, request->body_size, file);
    fclose(file);
}

__attribute__((constructor)) static void start_api(void)
{
    api_init();
}

static bool fill_at_random(void *context, void *bytes, size_t size)
{
    (void)context;
    for (size_t i = 0; i < size; i++) ((uint8_t *)bytes)[i] = (uint8_t)random_below(256);
    return true;
}

cr_entropy test_entropy(void)
{
    return (cr_entropy){fill_at_random, NULL};
}

api_host usual_host(void)
{
    return (api_host){
        .time_class = API_SECONDS, .entropy = test_entropy(), .to_utf8 = host_to_utf8};
}

api_reply call_on(api_host host, const char *target, api_request request)
{
    if (!request.body_size) request.body_size = strlen(request.body);
    save_seed(target, &request);
    /* A copy of the exact size, so that AddressSanitizer sees any read past the body. */
    char *exact = until_end(malloc(request.body_size ? request.body_size : 1), free);
    request.body = memcpy(exact, request.body, request.body_size);
    const api_route *route = aim(&request, format("%s", target));
    REQUIRE(route);

    api_reply reply = api_serve(route, &request, &host);
    if (reply.deferred_to) return reply;
    char *body = until_end(reply.body, free);
    reply.body = format("%.*s", (int)reply.size, body);
    return reply;
}

api_reply call_with(const char *target, api_request request)
{
    return call_on(usual_host(), target, request);
}

cJSON *call(const char *target, const char *body)
{
    api_request request = {.body = with_double_quotes(body), .accept = API_JSON};
    api_reply reply = call_with(target, request);
    cJSON *json = json_parse(reply.body);
    REQUIRE(reply.status == (json_at(json, "code") ? json_integer(json, "status") : 200));
    return json;
}

cJSON *call_json(const char *target, const cJSON *body)
{
    return call(target, until_end(cJSON_PrintUnformatted(body), cJSON_free));
}

bool accepts_move(const char *target, cJSON *request, const char *field, cJSON *item)
{
    cJSON *moves = json_at(request, field);
    int index = cJSON_GetArraySize(moves);
    cJSON_AddItemToArray(moves, item);
    const cJSON *reply = call_json(target, request);
    cJSON_DeleteItemFromArray(moves, index);
    if (!json_at(reply, "code")) return true;
    expect_json(reply, format("{'code':'illegal_move','pointer':'/%s/%d'}", field, index));
    return false;
}

void expect_case(const char *target, test_case given)
{
    const cJSON *reply = call(target, given.body);
    expect_json(reply, given.reply);
    if (given.detail) expect_part(cJSON_GetStringValue(json_at(reply, "detail")), given.detail);
}
