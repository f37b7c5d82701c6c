/* How the origins in --cors-origins may be spelt. */
#include <string.h>

#include "integration/client.h"

static const struct {
    const char *label, *setting, *origin;
    bool is_allowed;
} spellings[] = {
    {"the default port of https", "https://a.example:443", "https://a.example", true},
    {"the default port of http", "http://a.example:80", "http://a.example", true},
    {"the default port on both sides", "https://a.example:443", "https://a.example:443", true},
    {"an empty port", "https://a.example:", "https://a.example", true},
    {"a port with a leading zero", "http://a.example:08080", "http://a.example:8080", true},
    {"capitals", "HTTPS://A.Example:443", "https://a.example", true},
    {"a final slash", "https://a.example:443/", "https://a.example", true},
    {"second in a list", "http://b.example/ , https://a.example:443,", "https://a.example", true},
    {"IPv6 in full", "http://[0:0:0:0:0:0:0:1]:80", "http://[::1]", true},
    {"an app's scheme", "capacitor://localhost", "capacitor://localhost", true},
    {"the other scheme's port", "https://a.example:80", "https://a.example", false},
    {"another port", "https://a.example", "https://a.example:8443", false},
    {"another scheme", "https://a.example:443", "http://a.example:443", false},
    {"a longer host", "https://a.example:443", "https://a.example.org", false},
    {"another IPv6 address", "http://[::1]", "http://[::2]", false},
    {"an opaque origin", "https://a.example", "null", false},
};

TEST_ROWS(an_origin_matches_however_it_is_spelt, COUNT(spellings))
{
    server running = server_start(format("--cors-origins '%s'", spellings[row].setting));
    reply got =
        client_send(running, "POST", HINT, format("Origin: %s", spellings[row].origin), HINT_BODY);
    const char *allowed = header_of(got, "Access-Control-Allow-Origin");
    ck_assert_msg(!!allowed == spellings[row].is_allowed, "%s", spellings[row].label);
    if (allowed) ck_assert_str_eq(allowed, spellings[row].origin);
    server_stop(running);
    ck_assert_msg(!strstr(read_file(running.log_path), "warning"), "%s", spellings[row].label);
}

typedef struct {
    const char *label, *setting;
} labelled_setting;

static const labelled_setting impossible[] = {
    {"a port over 65535", "https://a.example:70000"},
    {"a port that is not a number", "https://a.example:https"},
    {"IPv6 without brackets", "http://::1"},
    {"malformed IPv6", "http://[1:2]"},
    {"no host", "http://:8080"},
};

TEST_ROWS(an_origin_that_no_browser_sends_starts_with_a_warning, COUNT(impossible))
{
    server running = server_start(format("--cors-origins '%s'", impossible[row].setting));
    server_stop(running);
    const char *warning =
        format("no browser sends the CORS origin \"%s\"", impossible[row].setting);
    ck_assert_msg(strstr(read_file(running.log_path), warning), "%s", impossible[row].label);
}

static const labelled_setting refused[] = {
    {"no scheme", "a.example"},
    {"a path", "https://a.example/play"},
    {"a wildcard", "https://*.example"},
    {"a name outside ASCII", "https://斗地主.example"},
    {"no comma", "https://a.example https://b.example"},
};

TEST_ROWS(a_setting_that_is_no_list_of_origins_is_refused, COUNT(refused))
{
    int status;
    const char *output = run_command(
        format("'%s' --port 0 --cors-origins '%s'", built("cardrules"), refused[row].setting),
        &status);
    ck_assert_msg(status == 2, "%s", refused[row].label);
    expect_part(output, "--cors-origins must be");
}
