#include "api/media.h"

#include "api/api.h"
#include "base/text.h"

/* Removes and returns what stands before the next separator that is outside double quotes. */
static cr_text take_item(cr_text *list, char separator)
{
    size_t size = 0;
    for (bool is_quoted = false; size < list->size; size++) {
        char next = list->start[size];
        if (next == separator && !is_quoted) break;
        if (next == '"') is_quoted = !is_quoted;
        if (next == '\\' && is_quoted && size + 1 < list->size) size++;
    }
    cr_text item = cr_text_cut(list, size);
    if (list->size) cr_text_cut(list, 1);
    return cr_text_trim(item);
}

bool media_is_json(const char *content_type)
{
    cr_text media = cr_text_of(content_type ? content_type : "");
    cr_text type = take_item(&media, ';');
    if (type.size < 5) return false;
    cr_text_cut(&type, type.size - 5);
    return cr_text_is(type, "/json") || cr_text_is(type, "+json");
}

bool media_is_multipart(const char *content_type)
{
    cr_text media = cr_text_of(content_type ? content_type : "");
    return cr_text_take(&media, "multipart/");
}

enum { FULL_WEIGHT = 1000 };

/* A media range's `q`, in thousandths. Java's default Accept leaves out the 0 before the point. */
static int weight_of(cr_text parameters)
{
    while (parameters.size) {
        cr_text value = take_item(&parameters, ';');
        if (!cr_text_is(cr_text_trim(cr_text_until(&value, '=')), "q")) continue;
        value = cr_text_trim(value);
        if (!value.size) break;
        cr_text_take(&value, "0");
        if (value.size && !cr_text_take(&value, ".")) break;
        cr_text digits = cr_text_digits(&value);
        int weight = 0;
        for (size_t i = 0; i < 3; i++)
            weight = 10 * weight + (i < digits.size ? digits.start[i] - '0' : 0);
        return weight;
    }
    return FULL_WEIGHT;
}

typedef struct {
    int weight;
    bool is_named; /* and not matched only by a wildcard */
} preference;

/* `ranges` are those that match one type, from the widest to the type itself. The most specific
 * one that Accept lists gives the weight. */
static preference preference_for(const char *accept, const char *const *ranges)
{
    int most_specific = -1;
    int weight = 0;
    for (cr_text list = cr_text_of(accept); list.size;) {
        cr_text range = take_item(&list, ',');
        int specificity = cr_text_index(take_item(&range, ';'), ranges);
        if (specificity <= most_specific) continue;
        most_specific = specificity;
        weight = weight_of(range);
    }
    return (preference){weight, .is_named = weight > 0 && !ranges[most_specific + 1]};
}

bool media_prefers_text(const char *accept, bool on_a_tie)
{
    if (!accept) return on_a_tie;
    preference text = preference_for(accept, CR_WORDS("*/*", "text/*", "text/plain"));
    preference json = preference_for(accept, CR_WORDS("*/*", "application/*", API_JSON));
    if (text.weight != json.weight) return text.weight > json.weight;
    return text.is_named != json.is_named ? text.is_named : on_a_tie;
}
