/* The encodings in which a bridge file may arrive. */
#include "support/call.h"
#include "support/samples.h"

#define IMPORT "/bridge/import"
#define DEAL "[Deal \"" ORDERLY_DEAL "\"]\n"
#define NORTH(name) DEAL "[North \"" name "\"]\n"
#define LIN(name) "pn|,," name ",|md|3SAKQJT98765432,,,|"
#define DECLARING(charset) "% PBN 2.1\r\n%Content-type: text/x-pbn; charset=" charset "\r\n"
#define WANG_IN_GBK "\xCD\xF5\xD0\xA1\xC3\xF7"

static cJSON *import(const char *bytes, size_t size, const char *content_type)
{
    return json_parse(call_with(IMPORT, (api_request){bytes, size, content_type}).body);
}

static void expect_north(const cJSON *reply, const char *name)
{
    expect_json(reply, format("{'records':[{'players':{'N':'%s'}}],'problems':[]}", name));
}

static const struct {
    const char *label;
    const char *file, *content_type, *north;
} readable[] = {
    {"UTF-8", NORTH("王小明"), NULL, "王小明"},
    {"UTF-8 with its mark", "\uFEFF" NORTH("Søren"), NULL, "Søren"},
    {"UTF-8 under other labels", DECLARING("GBK") NORTH("Søren"), "a/b; charset=x-none", "Søren"},
    {"UTF-8 called UTF-16", NORTH("Søren"), "text/plain; charset=utf-16", "Søren"},
    {"Windows-1252", NORTH("\x8A\xE1rka O\x92Neil \x80"), NULL, "Šárka O’Neil €"},
    {"it, called Latin-1", DECLARING("iso-8859-1") NORTH("\x8Aim"), NULL, "Šim"},
    {"it, with an empty label", NORTH("\x8Aim"), "text/plain; charset=", "Šim"},
    {"GBK by the request", NORTH(WANG_IN_GBK), "text/plain;Charset=\"gbk\"; x=y", "王小明"},
    {"GBK by the file", DECLARING("GBK") NORTH(WANG_IN_GBK), "text/plain", "王小明"},
    {"GBK called GB2312", DECLARING("gb2312") NORTH("\xE9\x46"), NULL, "镕"},
    {"a backslash's byte inside a letter", NORTH("\x81\x5C"), "a/b; charset=GBK", "乗"},
    {"a bar's byte inside a letter", LIN("\x81\x7C"), "a/b; charset=GBK", "亅"},
    {"the request before the file", DECLARING("GBK") NORTH("\xA3uk"), "a/b; charset=windows-1250",
     "Łuk"},
    {"the file before a client's default", DECLARING("GBK") NORTH(WANG_IN_GBK),
     "text/plain; charset=utf-8", "王小明"},
    {"escaped UTF-8", LIN("S%C3%B8ren"), "a/b; charset=GBK", "Søren"},
    {"escaped Windows-1252", LIN("%8Aim S%F8ren"), NULL, "Šim Søren"},
    {"escaped GBK", LIN("%CD%F5%D0%A1%C3%F7"), "a/b; charset=GBK", "王小明"},
    {"a percent sign beside UTF-8", LIN("Søren 100%ACE"), NULL, "Søren 100%ACE"},
    {"an escape that is no letter", LIN("a%CD"), "a/b; charset=GBK", "a%CD"},
};

TEST_TABLE(a_file_is_read_in_its_own_encoding, readable)
{
    expect_north(import(readable[row].file, 0, readable[row].content_type), readable[row].north);
}

static const struct {
    const char *label;
    const char *file, *content_type, *detail;
} unreadable[] = {
    {"an unknown charset", NORTH("\xE9"), "a/b; charset=x-none", "charset \"x-none\""},
    {"one in the file", DECLARING("klingon") NORTH("\xE9"), NULL, "charset \"klingon\""},
    {"a converter's option", NORTH("\xE9"), "a/b; charset=UTF-8//IGNORE", "UTF-8//IGNORE"},
    {"no name but the locale's", NORTH("\xE9"), "a/b; charset=-", "charset \"-\""},
    {"a long name", NORTH("\xE9"), "a/b; charset=abcdefghijklmnopqrstuvwxyz0123456789abcdefgh",
     "charset \"abcdef"},
    {"not the UTF-8 that it claims", DECLARING("UTF-8") NORTH("\xE9"), NULL,
     "line 4 has bytes that are not valid \"UTF-8\""},
    {"beyond Unicode", NORTH("\xF4\x90\x80\x80"), "a/b; charset=UTF-8", "\"UTF-8\""},
    {"half a letter of GBK", NORTH("\xCD"), "a/b; charset=GBK", "line 2"},
    {"UTF-16 cut short", "\xFF\xFEx", NULL, "UTF-16LE"},
    {"gzip", "\x1F\x8B\x08\x81", NULL, "gzip"},
};

TEST_TABLE(a_file_that_cannot_be_converted_is_refused_by_name, unreadable)
{
    const cJSON *reply = import(unreadable[row].file, 0, unreadable[row].content_type);
    expect_json(reply, "{'code':'unsupported_media_type','status':415}");
    expect_part(cJSON_GetStringValue(json_at(reply, "detail")), unreadable[row].detail);
}

TEST_ROWS(utf_16_is_known_by_its_mark_or_by_the_request, 2)
{
    static const uint16_t units[] = u"\uFEFF" NORTH("A🂡");
    bool is_big_endian = row;
    uint8_t bytes[sizeof units - 2];
    for (int i = 0; i < COUNT(units) - 1; i++) {
        bytes[2 * i + is_big_endian] = (uint8_t)units[i];
        bytes[2 * i + !is_big_endian] = (uint8_t)(units[i] >> 8);
    }
    const char *file = (const char *)bytes;
    expect_north(import(file, sizeof bytes, "text/plain; charset=GBK"), "A🂡");
    const char *type = is_big_endian ? "a/b; charset=utf-16be" : "a/b; charset=utf-16";
    expect_north(import(file + 2, sizeof bytes - 2, type), "A🂡");
}

TEST(padding_with_nuls_leaves_a_file_utf_8)
{
    const char file[] = NORTH("Søren") "\0\0";
    expect_north(import(file, sizeof file, NULL), "Søren");
}

TEST(a_converter_gives_up_the_last_letter)
{
    const char file[] = DEAL "; \xE0";
    expect_json(import(file, 0, "a/b; charset=windows-1255"), "{'records':[{'comments':['א']}]}");
}
