#include "api/strict.h"

#include <ctype.h>

enum { DEEPEST_JSON = 32, SHORT_BODY = 2048 };

static bool digit_at(cr_text text, size_t index)
{
    return index < text.size && text.start[index] >= '0' && text.start[index] <= '9';
}

static bool is_sound_unicode_escape(cr_text digits)
{
    for (size_t i = 0; i < 4; i++)
        if (i == digits.size || !isxdigit((unsigned char)digits.start[i])) return false;
    return !cr_text_take(&digits, "0000");
}

/* Moves `index` from a string's opening quote to its closing one, or to a fault, which it names. */
static const char *scan_string(cr_text text, size_t *index)
{
    size_t i = *index + 1;
    const char *fault = NULL;
    for (; i < text.size && text.start[i] != '"'; i++) {
        if ((unsigned char)text.start[i] < ' ') {
            fault = "a JSON string holds a control character; escape it, or close the string";
            break;
        }
        if (text.start[i] != '\\' || ++i == text.size || text.start[i] != 'u') continue;
        if (!is_sound_unicode_escape((cr_text){text.start + i + 1, text.size - i - 1})) {
            fault = "\\u needs four hexadecimal digits, and may not be a NUL";
            i--;
            break;
        }
    }
    *index = i;
    return fault;
}

static bool is_bad_number_part(cr_text text, size_t i)
{
    if (text.start[i] == '.') return !digit_at(text, i + 1) || !digit_at(text, i - 1);
    if (!digit_at(text, i + 1) || digit_at(text, i - 1)) return false;
    size_t before = i - 1 - (i > 1 && text.start[i - 1] == '-');
    return !strchr(".eE+", text.start[before]);
}

typedef unsigned char lanes __attribute__((vector_size(16)));

static lanes load_lanes(const char *bytes)
{
    lanes loaded;
    memcpy(&loaded, bytes, sizeof loaded);
    return loaded;
}

/* It looks at 16 bytes at once, with the vector instructions that every x86-64 and arm64 has. */
bool strict_is_plain(cr_text text)
{
    char padded[1 + SHORT_BODY + sizeof(lanes)];
    if (text.size && text.start[text.size - 1] == '\n') text.size--;
    if (text.size > SHORT_BODY) return false;
    padded[0] = ' ';
    memcpy(padded + 1, text.start, text.size);
    memset(padded + 1 + text.size, ' ', sizeof(lanes));
    lanes doubts = {0}, openings = {0};
    for (size_t i = 0; i < text.size; i += sizeof(lanes)) {
        lanes before = load_lanes(padded + i), here = load_lanes(padded + i + 1);
        lanes after = load_lanes(padded + i + 2);
        doubts |= (lanes)((here < ' ') | (here > '~') | (here == '\\') | (here == '.'));
        doubts |= (lanes)((here == '0') & (after - '0' <= 9) & (before - '0' > 9));
        openings -= (lanes)((here == '{') | (here == '[')); /* true is -1 */
    }
    unsigned doubt = 0, depth = 0;
    for (size_t i = 0; i < sizeof(lanes); i++) doubt |= doubts[i], depth += openings[i];
    return !doubt && depth <= DEEPEST_JSON;
}

const char *strict_json_fault(cr_text text, size_t *offset)
{
    int depth = 0;
    for (size_t i = 0; i < text.size; i++) {
        const char *fault = NULL;
        char next = text.start[i];
        if (next == '"') {
            fault = scan_string(text, &i);
        } else if (next == '{' || next == '[') {
            if (++depth > DEEPEST_JSON) fault = "the JSON is nested deeper than 32 levels";
        } else if (next == '}' || next == ']') {
            depth--;
        } else if ((next == '0' || next == '.') && i > 0 && is_bad_number_part(text, i)) {
            fault = "a JSON number has no leading zero, and has digits on both sides of a point";
        } else if ((unsigned char)next < ' ' && !cr_text_blank((cr_text){&next, 1})) {
            fault = "the JSON holds a control character; remove it";
        }
        if (fault) {
            *offset = i;
            return fault;
        }
    }
    return NULL;
}
