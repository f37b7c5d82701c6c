#include "dds/solver.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STOP_INTERVAL_MS = 10 };

char *dds_find_program(const char *argv0)
{
    char folder[PATH_MAX];
    if (!realpath("/proc/self/exe", folder) && !realpath(argv0, folder)) return NULL;
    *strrchr(folder, '/') = '\0';

    static const char *const places[] = {"", "/../libexec/cardrules"};
    for (size_t i = 0; i < sizeof places / sizeof places[0]; i++) {
        char *path;
        if (asprintf(&path, "%s%s/cardrules-dds", folder, places[i]) < 0) return NULL;
        if (access(path, X_OK) == 0) return path;
        free(path);
    }
    return NULL;
}

/* Returns 0 or an errno. The child inherits our blocked SIGINT and SIGTERM, so a signal to the
 * whole process group leaves it to finish while the server drains. */
static int spawn(const char *program, int channel, pid_t *child)
{
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error) return error;
    error = posix_spawn_file_actions_adddup2(&actions, channel, STDIN_FILENO);
    if (!error)
        error =
            posix_spawn(child, program, &actions, NULL, (char *[]){(char *)program, NULL}, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static cr_dd_status await_answer(int channel, cr_stop stop, cr_dd_answer *answer)
{
    struct pollfd ready = {.fd = channel, .events = POLLIN};
    while (poll(&ready, 1, STOP_INTERVAL_MS) <= 0)
        if (cr_should_stop(stop)) return CR_DD_STOPPED;
    bool whole = recv(channel, answer, sizeof *answer, 0) == (ssize_t)sizeof *answer;
    return whole ? CR_DD_ANSWERED : CR_DD_FAILED;
}

/* On return the child is gone, whatever the status. */
static cr_dd_status ask(void *program, const cr_dd_question *question, cr_stop stop,
                        cr_dd_answer *answer)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) return CR_DD_NO_ROOM;
    pid_t child;
    int error = spawn(program, ends[1], &child);
    close(ends[1]);

    cr_dd_status status = error == EAGAIN || error == ENOMEM ? CR_DD_NO_ROOM : CR_DD_FAILED;
    if (!error) {
        if (send(ends[0], question, sizeof *question, MSG_NOSIGNAL) == (ssize_t)sizeof *question)
            status = await_answer(ends[0], stop, answer);
        kill(child, SIGKILL);
        while (waitpid(child, NULL, 0) < 0 && errno == EINTR) continue;
    }
    close(ends[0]);
    return status;
}

cr_dd_solver dds_solver(const char *program)
{
    return (cr_dd_solver){program ? ask : NULL, (void *)program};
}
