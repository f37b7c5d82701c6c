#include <string.h>

#include "base/version.h"
#include "integration/client.h"

static const struct {
    const char *environment, *flags;
    int status;
    const char *output;
} commands[] = {
    {"", "--version", 0, "cardrules " CARDRULES_VERSION "\n"},
    {"", "--help", 0, "--max-body BYTES  (CARDRULES_MAX_BODY)"},
    {"", "--prot 1", 2, "no flag \"--prot\""},
    {"", "serve", 2, "no flag \"serve\""},
    {"", "-h", 0, "Usage: cardrules"},
    {"", "-x", 2, "no flag \"-x\""},
    {"", "--", 2, "no flag \"--\""},
    {"", "--vers", 2, "no flag \"--vers\""},
    {"", "--thr=0", 2, "no flag \"--thr=0\""},
    {"", "--por", 2, "no flag \"--por\""},
    {"", "--version=1", 2, "no flag \"--version=1\""},
    {"", "--access-log on", 2, "no flag \"on\""},
    {"", "--port", 2, "--port needs a value"},
    {"", "--port 65536", 2, "from 0 to 65535, not \"65536\""},
    {"", "--port=80x", 2, "--port must be"},
    {"", "--host example", 2, "IPv4 or IPv6"},
    {"", "--threads 0", 2, "--threads must be"},
    {"", "--memory-mib 1G", 2, "--memory-mib must be"},
    {"", "--max-body -1", 2, "--max-body must be"},
    {"", "--idle-timeout 0", 2, "seconds"},
    {"", "--solve-timeout nan", 2, "seconds"},
    {"", "--cors-origins https://game.example/play", 2, "no path"},
    {"", "--access-log=maybe", 2, "on or off"},
    {"PORT=x", "", 2, "PORT must be"},
    {"CARDRULES_MAX_CONNECTIONS=0", "", 2, "CARDRULES_MAX_CONNECTIONS must be"},
};

TEST_ROWS(a_flag_is_answered_or_refused_with_its_name, COUNT(commands))
{
    int status;
    const char *output = run_command(
        format("%s '%s' %s", commands[row].environment, built("cardrules"), commands[row].flags),
        &status);
    expect_part(output, commands[row].output);
    ck_assert_int_eq(status, commands[row].status);
}

TEST(a_variable_sets_a_flag_and_the_flag_wins)
{
    server running = server_start_command(
        format("PORT=0 CARDRULES_PORT=tcp://service:80 CARDRULES_MAX_BODY=5 CARDRULES_THREADS=x "
               "CARDRULES_HOST= exec '%s' --threads=3",
               built("cardrules")));
    expect_part(read_file(running.log_path), "\"threads\":3");
    expect_part(running.url, "http://127.0.0.1:");
    expect_problem(client_post(running, HINT, HINT_BODY), 413, "body_too_large");
    server_stop(running);
}

static const struct {
    const char *label, *flags, *let_through, *refused;
} gateways[] = {
    {"by default", "", "api_key=1&_=2", "tenant"},
    {"a list replaces the default", "--ignored-parameters 'tenant, sig'", "sig=1&tenant",
     "api_key"},
    {"an empty list", "--ignored-parameters=", "", "key"},
};

TEST_TABLE(only_the_ignored_parameters_are_let_through, gateways)
{
    server running = server_start(gateways[row].flags);
    const char *query = gateways[row].let_through;
    expect_json(json_parse(client_post(running, format(HINT "?%s", query), HINT_BODY).body),
                "{'hint':[5]}");
    reply got =
        client_post(running, format(HINT "?%s&%s=1", query, gateways[row].refused), HINT_BODY);
    expect_problem(got, 422, "unknown_field");
    expect_json(json_parse(got.body), format("{'parameter':'%s'}", gateways[row].refused));
    ck_assert_int_eq(client_get(running, "/healthz?anything=1").status, 200);
    server_stop(running);
}

TEST(a_port_in_use_exits_1_and_the_health_check_tells_up_from_down)
{
    server running = server_start("");
    const char *again = format("'%s' --port %d", built("cardrules"), running.port);
    int status;
    expect_part(run_command(again, &status), "in use");
    ck_assert_int_eq(status, 1);
    run_command(format("%s --host 0.0.0.0 --healthcheck", again), &status);
    ck_assert_int_eq(status, 0);
    server_stop(running);
    expect_part(run_command(format("%s --healthcheck", again), &status), "refused");
    ck_assert_int_eq(status, 1);
}

TEST(the_connection_limit_is_lowered_to_fit_the_open_file_limit)
{
    server running = server_start_command(
        format("ulimit -n 100; exec '%s' --port 0 --threads 1", built("cardrules")));
    expect_part(read_file(running.log_path), "--max-connections is lowered");
    for (int i = 0; i < 200; i++)
        ck_assert_int_eq(raw_read(raw_open(running, post_request(HINT, HINT_BODY))).status, 200);
    server_stop(running);
}

TEST(an_installed_copy_runs_from_any_folder)
{
    const char *root = built("installed");
    int status;
    /* -o keeps make from rebuilding with other flags than these programs had. */
    const char *output = run_command(format("rm -rf '%s' && MAKEFLAGS= make -o all install "
                                            "BUILD='%s' DESTDIR='%s' PREFIX=/opt/cards",
                                            root, built(""), root),
                                     &status);
    ck_assert_msg(status == 0, "%.2000s", output);
    server running =
        server_start_command(format("cd / && exec '%s/opt/cards/bin/cardrules' --port 0", root));
    expect_part(client_get(running, "/openapi.yaml").body, "openapi: 3.1");
    server_stop(running);
}
