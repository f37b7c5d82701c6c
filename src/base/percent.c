#include "base/percent.h"

static int hex_value(char digit)
{
    if (digit >= '0' && digit <= '9') return digit - '0';
    char letter = cr_upper(digit);
    return letter >= 'A' && letter <= 'F' ? letter - 'A' + 10 : -1;
}

int cr_percent_take_escape(cr_text *text)
{
    if (text->size < 3 || text->start[0] != '%') return -1;
    int high = hex_value(text->start[1]);
    int low = hex_value(text->start[2]);
    if (high < 0 || low < 0) return -1;
    cr_text_cut(text, 3);
    return 16 * high + low;
}

size_t cr_percent_decode(char *string)
{
    char *out = strchr(string, '%');
    if (!out || strstr(out, "%00")) return strlen(string);
    for (cr_text rest = cr_text_of(out); rest.size;) {
        int byte = cr_percent_take_escape(&rest);
        *out++ = (char)(byte >= 0 ? byte : cr_text_cut(&rest, 1).start[0]);
    }
    *out = '\0';
    return (size_t)(out - string);
}
