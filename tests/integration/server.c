#include "integration/server.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "integration/client.h"

void sleep_ms(int milliseconds)
{
    usleep((useconds_t)milliseconds * 1000);
}

server server_launch(const char *command, int output)
{
    pid_t pid = fork();
    REQUIRE(output >= 0 && pid >= 0);
    if (pid) return (server){.pid = pid, .log_path = format("/proc/self/fd/%d", output)};
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    execl("/bin/sh", "sh", "-c", command, NULL);
    _exit(127);
}

bool server_set_url(server *running, const char *log)
{
    const char *url = strstr(log, "\"url\":\"");
    if (!url) return false;
    url += strlen("\"url\":\"");
    running->url = format("%.*s", (int)strcspn(url, "\""), url);
    running->port = (int)strtol(strrchr(running->url, ':') + 1, NULL, 10);
    return true;
}

server server_start_command(const char *command)
{
    server running = server_launch(command, memfd_create("log", MFD_CLOEXEC));
    AWAIT(server_set_url(&running, read_file(running.log_path)));
    return running;
}

server server_start(const char *flags)
{
    return server_start_command(
        format("exec '%s' --port 0 --threads 2 %s", built("cardrules"), flags));
}

int server_wait(server running)
{
    int status;
    REQUIRE(waitpid(running.pid, &status, 0) == running.pid);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

void server_stop(server running)
{
    kill(running.pid, SIGTERM);
    int status = server_wait(running);
    ck_assert_msg(status == 0, "exit status %d: %.3000s", status, read_file(running.log_path));
}

char *run_command(const char *command, int *status)
{
    server process = server_launch(command, memfd_create("log", MFD_CLOEXEC));
    *status = server_wait(process);
    return read_file(process.log_path);
}

double server_metric(server running, const char *series)
{
    const char *start = format("\n%s ", series);
    const char *line = strstr(client_get(running, "/metrics").body, start);
    return line ? strtod(line + strlen(start), NULL) : -1;
}

void server_await_metric(server running, const char *series, double value)
{
    AWAIT(server_metric(running, series) == value);
}

int server_open_files(server running)
{
    return (int)strtol(run_command(format("ls /proc/%d/fd | wc -l", running.pid), &(int){0}), NULL,
                       10);
}
