/* The real program, on a free loopback port. It dies with the test that started it. */
#ifndef CARDRULES_TESTS_SERVER_H
#define CARDRULES_TESTS_SERVER_H

#include <sys/types.h>

#include "support/json.h"

typedef struct {
    pid_t pid;
    const char *url;
    int port;
    const char *log_path; /* both of its outputs */
} server;

/* Starts a shell command with both its outputs on `output`, and does not wait. */
server server_launch(const char *command, int output);

/* Takes the URL and port from the start-up line, if `log` has it. */
bool server_set_url(server *running, const char *log);

/* Runs a shell command that ends by exec-ing a server, and waits for its start-up line. */
server server_start_command(const char *command);

server server_start(const char *flags);

/* Waits for it to end, and returns its exit status. */
int server_wait(server running);

/* Sends SIGTERM, and expects exit status 0: a sanitizer's finding gives another. */
void server_stop(server running);

/* The value of one series in /metrics, or -1. */
double server_metric(server running, const char *series);

void server_await_metric(server running, const char *series, double value);

int server_open_files(server running);

/* Runs a shell command, and returns both its outputs. */
char *run_command(const char *command, int *status);

void sleep_ms(int milliseconds);

/* Waits for a condition, generously: these tests check what happens, not how fast. */
#define AWAIT(condition)                                                                           \
    for (int waited = 0; !(condition); sleep_ms(10))                                               \
        if (++waited > 3000) ck_abort_msg("never came true: %s", #condition)

#endif
