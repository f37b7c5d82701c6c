#include "dds/solver.h"

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "dds/children.h"

/* Most questions end within the grace, so little work is thrown away to make room for others. */
enum { TICK_MS = 10, GRACE_TICKS = 25, MOST_CHILDREN_PER_CALL = 16 };

/* One caller's questions. Its functions return CR_DD_ANSWERED while nothing has gone wrong. */
typedef struct {
    dds_children *children;
    const cr_dd_question *questions;
    cr_dd_answer *answers;
    int count;
    struct {
        dds_child *child;
        int question;
    } running[MOST_CHILDREN_PER_CALL]; /* the oldest first */
    int running_count;
    int crowded_ticks;
} batch;

/* A child's clock is subtracted as it gets a question, and added as it is done with it. */
static _Thread_local int64_t cpu_time;

int64_t dds_cpu_time(void)
{
    return cpu_time;
}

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

/* The first question that is neither answered nor running, or `count`. */
static int next_question(const batch *work)
{
    for (int question = 0; question < work->count; question++) {
        bool is_open = !work->answers[question].is_answered;
        for (int i = 0; i < work->running_count; i++)
            is_open &= work->running[i].question != question;
        if (is_open) return question;
    }
    return work->count;
}

static bool means_no_room(int error)
{
    return error == EAGAIN || error == ENOMEM || error == ENOBUFS || error == EMFILE ||
           error == ENFILE;
}

/* A caller always gets one child, and borrows more for one question at a time. */
static cr_dd_status hand_out_questions(batch *work)
{
    while (work->running_count < MOST_CHILDREN_PER_CALL) {
        int question = next_question(work);
        if (question == work->count) break;
        bool is_first = work->running_count == 0;
        dds_child *child =
            is_first ? dds_children_take(work->children) : dds_children_borrow(work->children);
        if (!child && is_first) return means_no_room(errno) ? CR_DD_NO_ROOM : CR_DD_FAILED;
        if (!child) break;
        cpu_time -= dds_process_cpu_time(child->process);
        dds_process_send(&child->process, &work->questions[question]);
        work->running[work->running_count].child = child;
        work->running[work->running_count++].question = question;
    }
    return CR_DD_ANSWERED;
}

static cr_dd_status collect_answer(batch *work, int index)
{
    dds_child *child = work->running[index].child;
    cpu_time += dds_process_cpu_time(child->process);
    dds_outcome outcome =
        dds_process_receive(child->process, &work->answers[work->running[index].question]);
    work->running_count--;
    for (int i = index; i < work->running_count; i++) work->running[i] = work->running[i + 1];
    if (outcome == DDS_ANSWERED) {
        dds_children_give_back(work->children, child);
        return CR_DD_ANSWERED;
    }
    /* If it died while idle, the question is not to blame, and goes to another child. */
    bool died_while_idle = outcome == DDS_DIED_BEFORE_READING && child->has_answered;
    dds_children_discard(work->children, child);
    return died_while_idle ? CR_DD_ANSWERED : CR_DD_FAILED;
}

/* Its question is open again. */
static void discard_newest(batch *work)
{
    dds_child *child = work->running[--work->running_count].child;
    cpu_time += dds_process_cpu_time(child->process);
    dds_children_discard(work->children, child);
}

/* A borrowed child on a hard question must not keep a CPU from a later caller. */
static void make_room_if_crowded(batch *work)
{
    bool is_in_the_way = work->running_count > 1 && dds_children_are_crowded(work->children);
    work->crowded_ticks = is_in_the_way ? work->crowded_ticks + 1 : 0;
    if (work->crowded_ticks > GRACE_TICKS) discard_newest(work);
}

/* Waits for one tick at most. */
static cr_dd_status await_answers(batch *work)
{
    struct pollfd channels[MOST_CHILDREN_PER_CALL];
    int count = work->running_count;
    assert(count >= 0 && count <= MOST_CHILDREN_PER_CALL);
    for (int i = 0; i < count; i++)
        channels[i] = (struct pollfd){work->running[i].child->process.channel, POLLIN, 0};
    if (poll(channels, (nfds_t)count, TICK_MS) <= 0) make_room_if_crowded(work);
    for (int i = count - 1; i >= 0; i--)
        if (channels[i].revents && collect_answer(work, i) != CR_DD_ANSWERED) return CR_DD_FAILED;
    return CR_DD_ANSWERED;
}

/* On return no child is at work on these questions, whatever the status. */
static cr_dd_status ask(void *children, const cr_dd_question *questions, int count, cr_stop stop,
                        cr_dd_answer *answers)
{
    batch work = {.children = children, .questions = questions, .answers = answers, .count = count};
    cr_dd_status status = CR_DD_ANSWERED;
    while (status == CR_DD_ANSWERED && (work.running_count || next_question(&work) < count)) {
        status = cr_should_stop(stop) ? CR_DD_STOPPED : hand_out_questions(&work);
        if (status == CR_DD_ANSWERED) status = await_answers(&work);
    }
    /* One last tick, in which a child that was paused with us may yet answer, and so be kept. */
    if (status == CR_DD_STOPPED && work.running_count) await_answers(&work);
    while (work.running_count) discard_newest(&work);
    /* As the server stops, a worker's end kills the children that it started, whoever has them. */
    return status == CR_DD_FAILED && cr_should_stop(stop) ? CR_DD_STOPPED : status;
}

bool dds_open(cr_dd_solver *solver, const char *program, int cpus, int quiet_ms)
{
    dds_children *children = program ? dds_children_open(program, cpus, quiet_ms) : NULL;
    *solver = (cr_dd_solver){children ? ask : NULL, children};
    return children || !program;
}

void dds_close(cr_dd_solver solver)
{
    if (solver.context) dds_children_close(solver.context);
}
