#include "api/query.h"

#include "api/write.h"
#include "base/utf8.h"

static const api_names known_names = NAMES(API_QUERY_NAMES);

static bool is_ignored(const api_request *request, const char *name)
{
    const char *names = request->ignored_parameters;
    for (cr_text list = cr_text_of(names ? names : API_IGNORED_PARAMETERS); list.size;) {
        cr_text item = cr_text_trim(cr_text_until(&list, ','));
        if (item.size == strlen(name) && memcmp(item.start, name, item.size) == 0) return true;
    }
    return false;
}

void api_add_query(api_request *request, const char *name, const char *value)
{
    int index = api_name_index(name, known_names);
    if (index >= 0) {
        request->query[index].repeated = request->query[index].value != NULL;
        request->query[index].value = value ? value : "";
        return;
    }
    bool is_blank = !name[0] && !value; /* as after a bare "?", or in "a=1&&b=2" */
    if (!is_blank && !request->unknown_parameter && !is_ignored(request, name))
        request->unknown_parameter = name;
}

static bool route_takes(const api_call *call, const char *name)
{
    return api_name_index(name, call->route->parameters) >= 0;
}

static void refuse_parameter(api_call *call, const char *name)
{
    /* A reply is UTF-8, so the name is given back only as far as it is. */
    cr_text sent = cr_text_of(name);
    cr_text valid = {sent.start, cr_utf8_valid_size(sent)};
    api_value at = {.call = call, .name = api_copy_string(call, valid), .in_query = true};
    if (call->route->parameters[0])
        api_fail(at, API_UNKNOWN_FIELD,
                 "there is no query parameter %s here; the parameters are %s, and other options "
                 "go in the body",
                 CR_QUOTE(sent), api_list_names(call->route->parameters).string);
    else
        api_fail(at, API_UNKNOWN_FIELD,
                 "there is no query parameter %s here; this route takes none, so send its options "
                 "in the body",
                 CR_QUOTE(sent));
}

void api_check_query(api_call *call)
{
    const api_request *request = call->request;
    if (request->unknown_parameter) refuse_parameter(call, request->unknown_parameter);
    for (int i = 0; i < API_QUERY_OPTIONS; i++)
        if (request->query[i].value && !route_takes(call, known_names[i]) &&
            !is_ignored(request, known_names[i]))
            refuse_parameter(call, known_names[i]);
}

api_value api_parameter(api_call *call, const char *name)
{
    api_value parameter = {.call = call, .name = name, .in_query = true};
    int index = api_name_index(name, known_names);
    const char *string = call->request->query[index].value;
    if (!string || !route_takes(call, name)) return parameter;

    cJSON *json = api_arena_alloc(&call->arena, sizeof *json);
    if (json) *json = (cJSON){.type = cJSON_String, .valuestring = (char *)string};
    parameter.json = json;
    if (call->request->query[index].repeated)
        api_fail(parameter, API_INVALID_VALUE, "\"%s\" is in the query twice; send it once", name);
    return parameter;
}

api_value api_option(api_value body, const char *name)
{
    api_value field = api_field(body, name);
    if (api_present(field)) return field;
    api_value parameter = api_parameter(body.call, name);
    return api_present(parameter) ? parameter : field;
}
