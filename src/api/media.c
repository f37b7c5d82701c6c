#include "api/media.h"

#include "cardrules/text.h"

/* Removes and returns the type, and leaves its parameters. */
static cr_text take_type(cr_text *media)
{
    return cr_text_trim(cr_text_until(media, ';'));
}

bool media_is_json(const char *content_type)
{
    cr_text media = cr_text_of(content_type ? content_type : "");
    cr_text type = take_type(&media);
    if (type.size < 5) return false;
    cr_text_cut(&type, type.size - 5);
    return cr_text_is(type, "/json") || cr_text_is(type, "+json");
}

bool media_is_multipart(const char *content_type)
{
    cr_text media = cr_text_of(content_type ? content_type : "");
    return cr_text_take(&media, "multipart/");
}

static bool has_zero_weight(cr_text parameters)
{
    while (parameters.size) {
        cr_text parameter = take_type(&parameters);
        if (!cr_text_take(&parameter, "q=0")) continue;
        return !cr_text_take(&parameter, ".") || cr_text_number(parameter) <= 0;
    }
    return false;
}

bool media_is_accepted(const char *accept, const char *type)
{
    for (cr_text list = cr_text_of(accept ? accept : ""); list.size;) {
        cr_text media = cr_text_until(&list, ',');
        if (cr_text_is(take_type(&media), type)) return !has_zero_weight(media);
    }
    return false;
}
