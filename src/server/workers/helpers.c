#include "server/workers/helpers.h"

#include "host/clock.h"

static bool take_slot(cpu_slots *slots)
{
    int taken = slots->taken_by_helpers;
    while (slots->solvers->running + taken < slots->count)
        if (atomic_compare_exchange_weak(&slots->taken_by_helpers, &taken, taken + 1)) return true;
    return false;
}

/* The test and the release are one step, so that one new job stops only one helper. */
static bool release_slot_if_needed(cpu_slots *slots)
{
    int taken = slots->taken_by_helpers;
    while (slots->solvers->running + taken > slots->count)
        if (atomic_compare_exchange_weak(&slots->taken_by_helpers, &taken, taken - 1)) return true;
    return false;
}

static bool should_stop(void *context)
{
    helper_thread *helper = context;
    if (helper->has_slot && release_slot_if_needed(helper->team->slots)) helper->has_slot = false;
    return !helper->has_slot || cr_should_stop(helper->team->stop);
}

static void *help(void *context)
{
    helper_thread *helper = context;
    helper_team *team = helper->team;
    team->task(team->task_data, (cr_stop){should_stop, helper});
    if (helper->has_slot) {
        team->is_out_of_work = true; /* it ended by itself, so a new helper would find no work */
        team->slots->taken_by_helpers--;
    }
    helper->cpu_time = clock_thread_cpu();
    return NULL;
}

void helper_team_grow(helper_team *team)
{
    while (team->started < team->wanted && !team->is_out_of_work && take_slot(team->slots)) {
        helper_thread *helper = &team->helpers[team->started];
        *helper = (helper_thread){.team = team, .has_slot = true};
        /* It inherits the worker's niceness. */
        if (thread_start(&helper->thread, "helper", help, helper)) {
            team->started++;
        } else {
            team->slots->taken_by_helpers--;
            team->wanted = team->started;
        }
    }
}

static void start(void *context, cr_task *task, void *task_data, int most)
{
    helper_team *team = context;
    team->task = task;
    team->task_data = task_data;
    team->wanted = most < MAX_HELPERS ? most : MAX_HELPERS;
    team->is_out_of_work = false;
    helper_team_grow(team);
}

static void wait_for_all(void *context)
{
    helper_team *team = context;
    for (int i = 0; i < team->started; i++) {
        pthread_join(team->helpers[i].thread, NULL);
        team->cpu_time += team->helpers[i].cpu_time;
    }
    team->wanted = team->started = 0;
}

cr_helpers helper_team_helpers(helper_team *team)
{
    return (cr_helpers){start, wait_for_all, team};
}
