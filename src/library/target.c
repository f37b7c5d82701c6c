#include "library/target.h"

#include "base/percent.h"

char *library_cut_query(char *target)
{
    cr_percent_decode(strsep(&target, "?"));
    return target;
}

void library_read_query(api_request *request, char *query)
{
    for (char *plus = query; plus && (plus = strchr(plus, '+'));) *plus = ' ';
    while (query) {
        char *value = strsep(&query, "&");
        char *name = strsep(&value, "=");
        cr_percent_decode(name);
        if (value) cr_percent_decode(value);
        api_add_query(request, name, value);
    }
}
