#include "dds/process.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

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

int dds_process_start(dds_process *process, const char *program)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) return errno;
    *process = (dds_process){.channel = ends[0]};
    int error = spawn(program, ends[1], &process->pid);
    close(ends[1]);
    if (error) close(ends[0]);
    return error;
}

void dds_process_send(dds_process *process, const cr_dd_question *question)
{
    process->is_unreachable = send(process->channel, question, sizeof *question, MSG_NOSIGNAL) < 0;
    if (process->is_unreachable) shutdown(process->channel, SHUT_RDWR); /* makes it readable */
}

dds_outcome dds_process_receive(dds_process process, cr_dd_answer *answer)
{
    cr_dd_answer received;
    ssize_t size = recv(process.channel, &received, sizeof received, 0);
    /* A socket that is closed with a message unread resets its peer. */
    if (process.is_unreachable || (size < 0 && errno == ECONNRESET)) return DDS_DIED_BEFORE_READING;
    if (size != (ssize_t)sizeof received) return DDS_DIED_AT_WORK;
    *answer = received;
    return DDS_ANSWERED;
}

int64_t dds_process_cpu_time(dds_process process)
{
    clockid_t clock;
    struct timespec spent = {0};
    if (clock_getcpuclockid(process.pid, &clock) == 0) clock_gettime(clock, &spent);
    return spent.tv_sec * INT64_C(1000000000) + spent.tv_nsec;
}

bool dds_process_has_died(dds_process process)
{
    return poll(&(struct pollfd){.fd = process.channel, .events = POLLIN}, 1, 0) > 0;
}

void dds_process_end(dds_process process)
{
    kill(process.pid, SIGKILL);
    while (waitpid(process.pid, NULL, 0) < 0 && errno == EINTR) continue;
    close(process.channel);
}
