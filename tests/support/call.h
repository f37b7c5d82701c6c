/* Calls the api layer directly, with no socket. */
#ifndef CARDRULES_TESTS_CALL_H
#define CARDRULES_TESTS_CALL_H

#include <string.h>

#include "api/api.h"
#include "support/json.h"

/* The body is a string unless the request gives its size. The reply's body is one too, and lasts
 * until the test ends. With CARDRULES_SEEDS set, the request is saved there for the fuzzer. */
api_reply call_on(api_host host, const char *target, api_request request);

/* Stands in for the system's source, and gives the same bytes in every run. */
cr_entropy test_entropy(void);

/* A host with no time limit, which defers nothing. */
api_host usual_host(void);

/* call_on, with the usual host. */
api_reply call_with(const char *target, api_request request);

/* Each takes a body with ' for ", and gives the reply parsed, whether it is a problem or not. */
cJSON *call(const char *target, const char *body);
cJSON *call_json(const char *target, const cJSON *body);

/* Whether the request is accepted with one more item in one of its arrays. Otherwise the reply
 * must be `illegal_move`, pointing at that item. Takes the item, and leaves the request as it is.
 */
bool accepts_move(const char *target, cJSON *request, const char *field, cJSON *item);

typedef struct {
    const char *label;
    const char *body;
    const char *reply;  /* as expect_json takes it */
    const char *detail; /* a part of a problem's, or NULL */
} test_case;

void expect_case(const char *target, test_case given);

/* One test for each case. */
#define TEST_CASES(name, target, ...)                                                              \
    static const test_case name##_cases[] = {__VA_ARGS__};                                         \
    TEST_TABLE(name, name##_cases)                                                                 \
    {                                                                                              \
        expect_case(target, name##_cases[row]);                                                    \
    }

#define PROBLEM(code, pointer) "{'code':'" code "','pointer':'" pointer "'}"
#define PROBLEM_ON_LINE(code, line) "{'code':'" code "','line':" #line "}"

#endif
