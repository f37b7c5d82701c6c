#include "support/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

char *with_double_quotes(const char *text)
{
    char *copy = format("%s", text);
    for (char *quote = copy; (quote = strchr(quote, '\''));) *quote = '"';
    return copy;
}

static void delete_json(void *json)
{
    cJSON_Delete(json);
}

cJSON *json_parse(const char *text)
{
    cJSON *json = cJSON_ParseWithOpts(text, NULL, true);
    if (!json) ck_abort_msg("not JSON: %.900s", text);
    return until_end(json, delete_json);
}

cJSON *json_at(const cJSON *json, const char *path)
{
    for (char *rest = format("%s", path); rest && json;) {
        const char *step = strsep(&rest, "/");
        json = cJSON_IsArray(json) ? cJSON_GetArrayItem(json, (int)strtol(step, NULL, 10))
                                   : cJSON_GetObjectItemCaseSensitive(json, step);
    }
    return (cJSON *)json;
}

int64_t json_integer(const cJSON *json, const char *path)
{
    const cJSON *value = json_at(json, path);
    if (!cJSON_IsNumber(value)) ck_abort_msg("%s is no number", path);
    return (int64_t)cJSON_GetNumberValue(value);
}

bool json_is(const cJSON *json, const char *path, const char *string)
{
    const char *value = cJSON_GetStringValue(json_at(json, path));
    return value && strcmp(value, string) == 0;
}

static bool matches(const cJSON *actual, const cJSON *expected)
{
    if (!actual) return cJSON_IsString(expected) && strcmp(expected->valuestring, "absent") == 0;
    if (actual->type != expected->type) return false;
    if (cJSON_IsNumber(expected)) return fabs(actual->valuedouble - expected->valuedouble) < 1e-9;
    if (cJSON_IsString(expected)) return strcmp(actual->valuestring, expected->valuestring) == 0;
    bool is_array = cJSON_IsArray(expected);
    if (is_array && cJSON_GetArraySize(actual) != cJSON_GetArraySize(expected)) return false;
    int index = 0;
    for (const cJSON *part = expected->child; part; part = part->next) {
        const cJSON *found = is_array ? cJSON_GetArrayItem(actual, index++)
                                      : cJSON_GetObjectItemCaseSensitive(actual, part->string);
        if (!matches(found, part)) return false;
    }
    return true;
}

void expect_json(const cJSON *actual, const char *expected)
{
    if (matches(actual, json_parse(with_double_quotes(expected)))) return;
    const char *printed = until_end(cJSON_PrintUnformatted(actual), cJSON_free);
    ck_abort_msg("expected %.900s\n got %.1800s", expected, printed);
}

void expect_part(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        ck_abort_msg("expected \"%s\" in: %.1800s", part, text ? text : "nothing");
}
