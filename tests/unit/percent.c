#include "base/percent.h"
#include "support/test.h"

static const struct {
    const char *label, *encoded, *decoded;
} strings[] = {
    {"no escape", "a+b", "a+b"},   {"either case", "a%7Cb%7c", "a|b|"},
    {"UTF-8", "%E2%99%A0", "♠"},   {"a NUL, which would cut it short", "a%41%00b", "a%41%00b"},
    {"only once", "%2541", "%41"}, {"a % that starts no escape", "%%41%4g%4", "%A%4g%4"},
};

TEST_TABLE(percent_escapes_are_decoded_in_place, strings)
{
    char string[16] = "";
    memcpy(string, strings[row].encoded, strlen(strings[row].encoded));
    ck_assert_uint_eq(cr_percent_decode(string), strlen(strings[row].decoded));
    ck_assert_str_eq(string, strings[row].decoded);
}
