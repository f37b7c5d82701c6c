#include "server/cli/config.h"

#include <stdio.h>
#include <stdlib.h>

#include "api/api.h"
#include "base/text.h"
#include "server/cli/resources.h"
#include "server/http/cors.h"
#include "server/http/system.h"
#include "server/telemetry/log.h"

enum {
    HOST,
    PORT,
    THREADS,
    MEMORY_MIB,
    CORS_ORIGINS,
    IGNORED_PARAMETERS,
    MAX_BODY,
    MAX_CONNECTIONS,
    IDLE_TIMEOUT,
    REQUEST_TIMEOUT,
    SOLVE_TIMEOUT,
    DRAIN_DELAY,
    ACCESS_LOG,
    SETTINGS
};

enum {
    THREADS_LIMIT = 256,
    MEMORY_LIMIT = 16 << 20,
    BODY_LIMIT = 64 << 20,
    CONNECTIONS_LIMIT = 1000000,
    DAY = 86400
};

static const struct {
    const char *flag, *variable, *placeholder, *fallback, *help;
} settings[SETTINGS] = {
    [HOST] = {"--host", "CARDRULES_HOST", "ADDRESS", "127.0.0.1",
              "IPv4 or IPv6 address to listen on"},
    /* Kubernetes sets CARDRULES_PORT to a URL where a Service has that name. */
    [PORT] = {"--port", "PORT", "NUMBER", "8080", "0 takes a free one"},
    [THREADS] = {"--threads", "CARDRULES_THREADS", "NUMBER", NULL,
                 "event loops, and solvers at once; by default the usable CPUs"},
    [MEMORY_MIB] = {"--memory-mib", "CARDRULES_MEMORY_MIB", "NUMBER", NULL,
                    "the memory that solvers and bodies must fit; by default what is usable"},
    [CORS_ORIGINS] = {"--cors-origins", "CARDRULES_CORS_ORIGINS", "LIST", "*",
                      "origins separated by commas, * or none"},
    [IGNORED_PARAMETERS] = {"--ignored-parameters", "CARDRULES_IGNORED_PARAMETERS", "LIST",
                            API_IGNORED_PARAMETERS,
                            "query parameters that a gateway adds, separated by commas"},
    [MAX_BODY] = {"--max-body", "CARDRULES_MAX_BODY", "BYTES", "1048576", "the largest body"},
    [MAX_CONNECTIONS] = {"--max-connections", "CARDRULES_MAX_CONNECTIONS", "NUMBER", "4096",
                         "connections at once"},
    [IDLE_TIMEOUT] = {"--idle-timeout", "CARDRULES_IDLE_TIMEOUT", "SECONDS", "75",
                      "for the next request's headers; keep it above the gateway's"},
    [REQUEST_TIMEOUT] = {"--request-timeout", "CARDRULES_REQUEST_TIMEOUT", "SECONDS", "10",
                         "for a body to arrive, and for a reply to be sent"},
    [SOLVE_TIMEOUT] = {"--solve-timeout", "CARDRULES_SOLVE_TIMEOUT", "SECONDS", "10",
                       "for a solver to run, and to wait in its queue"},
    [DRAIN_DELAY] = {"--drain-delay", "CARDRULES_DRAIN_DELAY", "SECONDS", "0",
                     "to keep accepting after SIGTERM, with /readyz at 503"},
    [ACCESS_LOG] = {"--access-log", "CARDRULES_ACCESS_LOG", "", "off",
                    "log one JSON line per request"},
};

typedef struct {
    const char *values[SETTINGS];
    const char *sources[SETTINGS]; /* the flag or variable that gave each value */
    bool invalid;
} given;

void config_print_help(void)
{
    puts("Usage: cardrules [FLAG]...\n"
         "Serves the rules of bridge, blackjack and Dou Dizhu over HTTP.\n"
         "Each flag with a variable can be set by either; the flag wins.\n");
    for (int i = 0; i < SETTINGS; i++) {
        printf("  %s%s%s  (%s)\n      %s", settings[i].flag, *settings[i].placeholder ? " " : "",
               settings[i].placeholder, settings[i].variable, settings[i].help);
        if (settings[i].fallback) printf("; default %s", settings[i].fallback);
        putchar('\n');
    }
    puts("  --healthcheck\n      ask the running server's /healthz, and exit 0 or 1\n"
         "  --version\n  --help");
}

static void refuse(given *all, int setting, const char *expected)
{
    log_plain("%s must be %s, not \"%s\"", all->sources[setting], expected, all->values[setting]);
    all->invalid = true;
}

static int read_integer(given *all, int setting, int min, int max)
{
    int number = cr_text_number(cr_text_of(all->values[setting]));
    if (number >= min && number <= max) return number;
    char expected[64];
    snprintf(expected, sizeof expected, "a whole number from %d to %d", min, max);
    refuse(all, setting, expected);
    return min;
}

static int64_t read_seconds(given *all, int setting, double min)
{
    const char *value = all->values[setting];
    char *end;
    double seconds = strtod(value, &end);
    bool is_decimal = end != value && !*end && !value[strspn(value, "0123456789.")];
    if (is_decimal && seconds >= min && seconds <= DAY) return (int64_t)(seconds * SECOND);
    char expected[64];
    snprintf(expected, sizeof expected, "a number of seconds from %g to %d", min, DAY);
    refuse(all, setting, expected);
    return 0;
}

static bool read_switch(given *all, int setting)
{
    static const char *const words[] = {"off", "on", "false", "true", "0", "1", "no", "yes"};
    for (size_t i = 0; i < sizeof words / sizeof words[0]; i++)
        if (cr_text_is(cr_text_of(all->values[setting]), words[i])) return i % 2;
    refuse(all, setting, "on or off");
    return false;
}

static void read_options(given *all, http_options *options)
{
    const double shortest_timeout = 0.001;
    *options = (http_options){.cors_origins = all->values[CORS_ORIGINS],
                              .ignored_parameters = all->values[IGNORED_PARAMETERS]};
    uint16_t port = (uint16_t)read_integer(all, PORT, 0, UINT16_MAX);
    if (!http_address_parse(all->values[HOST], port, &options->address))
        refuse(all, HOST, "an IPv4 or IPv6 address, such as 0.0.0.0 or ::1");
    options->threads =
        all->values[THREADS] ? read_integer(all, THREADS, 1, THREADS_LIMIT) : usable_cpus();
    options->memory_mib = all->values[MEMORY_MIB] ? read_integer(all, MEMORY_MIB, 1, MEMORY_LIMIT)
                                                  : usable_mebibytes();
    if (!cors_check_setting(options->cors_origins))
        refuse(all, CORS_ORIGINS,
               "*, none, or origins separated by commas, such as https://game.example with no path "
               "or wildcard, and with an international name in its xn-- form");
    options->max_body = (size_t)read_integer(all, MAX_BODY, 1, BODY_LIMIT);
    options->max_connections = read_integer(all, MAX_CONNECTIONS, 1, CONNECTIONS_LIMIT);
    options->idle_timeout = read_seconds(all, IDLE_TIMEOUT, shortest_timeout);
    options->request_timeout = read_seconds(all, REQUEST_TIMEOUT, shortest_timeout);
    options->solve_timeout = read_seconds(all, SOLVE_TIMEOUT, shortest_timeout);
    options->drain_delay = read_seconds(all, DRAIN_DELAY, 0);
    options->access_log = read_switch(all, ACCESS_LOG);
}

/* Takes "--flag=value", "--flag value" or a bare switch. Returns how many arguments that was. */
static int take_flag(given *all, char **arguments)
{
    size_t size = strcspn(arguments[0], "=");
    for (int i = 0; i < SETTINGS; i++) {
        if (strlen(settings[i].flag) != size || strncmp(arguments[0], settings[i].flag, size) != 0)
            continue;
        bool takes_next = !arguments[0][size] && *settings[i].placeholder;
        const char *joined = arguments[0][size] ? arguments[0] + size + 1 : "on";
        all->sources[i] = settings[i].flag;
        all->values[i] = takes_next ? arguments[1] : joined;
        if (all->values[i]) return 1 + takes_next;
        log_plain("%s needs a value; see --help", settings[i].flag);
        return 0;
    }
    log_plain("there is no flag \"%s\"; see --help", arguments[0]);
    return 0;
}

config_command config_read(int argc, char **argv, http_options *options)
{
    given all = {0};
    for (int i = 0; i < SETTINGS; i++) {
        const char *value = getenv(settings[i].variable);
        all.values[i] = value && *value ? value : settings[i].fallback;
        all.sources[i] = settings[i].variable;
    }
    config_command command = CONFIG_SERVE;
    for (int i = 1, taken; i < argc; i += taken) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) return CONFIG_HELP;
        if (strcmp(argv[i], "--version") == 0) return CONFIG_VERSION;
        bool is_healthcheck = strcmp(argv[i], "--healthcheck") == 0;
        if (is_healthcheck) command = CONFIG_HEALTHCHECK;
        taken = is_healthcheck ? 1 : take_flag(&all, &argv[i]);
        if (!taken) return CONFIG_INVALID;
    }
    read_options(&all, options);
    return all.invalid ? CONFIG_INVALID : command;
}
