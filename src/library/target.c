#include "library/target.h"

#include "base/text.h"

static int hex_value(char digit)
{
    if (digit >= '0' && digit <= '9') return digit - '0';
    char letter = cr_upper(digit);
    return letter >= 'A' && letter <= 'F' ? letter - 'A' + 10 : -1;
}

/* A % that starts no escape stands for itself. */
static char *decode(char *string)
{
    char *to = string;
    for (const char *from = string; *from; from++) {
        bool is_escape = *from == '%' && hex_value(from[1]) >= 0 && hex_value(from[2]) >= 0;
        *to++ = (char)(is_escape ? 16 * hex_value(from[1]) + hex_value(from[2]) : *from);
        if (is_escape) from += 2;
    }
    *to = '\0';
    return string;
}

char *library_cut_query(char *target)
{
    decode(strsep(&target, "?"));
    return target;
}

void library_read_query(api_request *request, char *query)
{
    for (char *plus = query; plus && (plus = strchr(plus, '+'));) *plus = ' ';
    while (query) {
        char *value = strsep(&query, "&");
        const char *name = decode(strsep(&value, "="));
        api_add_query(request, name, value ? decode(value) : NULL);
    }
}
