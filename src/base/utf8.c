#include "base/utf8.h"

#include <stdint.h>

static bool is_surrogate(uint32_t point)
{
    return point >= 0xD800 && point <= 0xDFFF;
}

static size_t encoded_size(uint32_t point)
{
    return (size_t)1 + (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
}

size_t cr_utf8_character_size(cr_text text)
{
    const unsigned char *bytes = (const unsigned char *)text.start;
    if (bytes[0] < 0x80) return 1;
    size_t size = (size_t)2 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || size > text.size) return 0;
    uint32_t point = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return 0;
        point = point << 6 | (bytes[i] & 0x3FU);
    }
    return encoded_size(point) == size && point <= 0x10FFFF && !is_surrogate(point) ? size : 0;
}

/* Whether the next eight bytes are ASCII and none is NUL: subtracting 1 borrows only from a NUL. */
static bool starts_plain(cr_text text)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    uint64_t bytes;
    if (text.size < sizeof bytes) return false;
    memcpy(&bytes, text.start, sizeof bytes);
    return ((bytes | (bytes - ones)) & (0x80 * ones)) == 0;
}

size_t cr_utf8_valid_size(cr_text text)
{
    cr_text rest = text;
    while (rest.size && rest.start[0]) {
        size_t size = starts_plain(rest) ? 8 : cr_utf8_character_size(rest);
        if (!size) break;
        cr_text_cut(&rest, size);
    }
    return text.size - rest.size;
}

bool cr_utf8_is_valid(cr_text text)
{
    for (;;) {
        cr_text_cut(&text, cr_utf8_valid_size(text));
        if (!text.size) return true;
        if (cr_text_cut(&text, 1).start[0]) return false;
    }
}
