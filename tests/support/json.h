/* JSON in tests. It is written with ' for ", to spare the backslashes. */
#ifndef CARDRULES_TESTS_JSON_H
#define CARDRULES_TESTS_JSON_H

#include <cjson/cJSON.h>

#include "support/test.h"

char *with_double_quotes(const char *text);

/* Lasts until the test ends. The text has real double quotes. */
cJSON *json_parse(const char *text);

/* The value at a path such as "players/0/net", or NULL. */
cJSON *json_at(const cJSON *json, const char *path);

int64_t json_integer(const cJSON *json, const char *path);
bool json_is(const cJSON *json, const char *path, const char *string);

/* Objects may have more fields than `expected`, where 'absent' says that one must be missing. */
void expect_json(const cJSON *actual, const char *expected);

void expect_part(const char *text, const char *part);

#endif
