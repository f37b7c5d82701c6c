#include "solvers/bridge/solver.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "solvers/bridge/tricks.h"

/* With fewer tricks left, a question takes less time than a helper needs to get going. */
enum { FEWEST_TRICKS_TO_SHARE = 10 };

/* Each thread takes the next question that nobody has taken. */
typedef struct {
    const dd_question *questions;
    dd_answer *answers;
    int count;
    atomic_int next;
} question_list;

/* Of the first question. The others of a list are about as deep. */
static int tricks_to_search(const question_list *list)
{
    const dd_line *line = &list->questions[0].line;
    int finished = list->questions[0].task == DD_CARD_VALUES ? line->play_count / CR_SEATS : 0;
    return cr_bridge_count(line->hands[0]) - finished;
}

/* A small table is quicker to set up, and an ending needs no more. NULL without memory. */
static dd_search *open_search(const question_list *list, cr_stop stop)
{
    int tricks = tricks_to_search(list);
    size_t size = tricks > 10 ? DD_MOST_MEMORY : tricks > 7 ? 3 << 20 : 1 << 20;
    void *memory = malloc(size);
    return memory ? dd_search_open(memory, size, dd_fitted_weights, stop) : NULL;
}

static void answer(dd_search *search, question_list *list, int index)
{
    const dd_line *line = &list->questions[index].line;
    dd_answer *found = &list->answers[index];
    search->is_stopped = search->is_stopped || cr_should_stop(search->stop);
    if (search->is_stopped) return;
    switch (list->questions[index].task) {
    case DD_MAKEABLE: dd_count_makeable(search, line, found->makeable); break;
    case DD_CARD_VALUES: dd_value_cards(search, line, found->tricks); break;
    case DD_REVIEW: dd_value_play(search, line, found->totals); break;
    }
    found->is_answered = !search->is_stopped;
}

static void answer_untaken(dd_search *search, question_list *list)
{
    while (!search->is_stopped) {
        int index = list->next++;
        if (index >= list->count) return;
        answer(search, list, index);
    }
}

static void help(void *list, cr_stop stop)
{
    dd_search *search = open_search(list, stop);
    if (search) answer_untaken(search, list);
    free(search);
}

dd_status dd_ask(dd_solver *solver, const dd_question *questions, int count, dd_answer *answers)
{
    memset(answers, 0, (size_t)count * sizeof *answers);
    question_list list = {questions, answers, count, 0};
    if (!solver->search) solver->search = open_search(&list, solver->stop);
    dd_search *search = solver->search;
    if (!search) return DD_NO_MEMORY;

    cr_helpers helpers = solver->helpers;
    if (helpers.start && count > 1 && tricks_to_search(&list) >= FEWEST_TRICKS_TO_SHARE) {
        helpers.start(helpers.context, help, &list, count - 1);
        answer_untaken(search, &list);
        helpers.wait(helpers.context);
    }
    /* All of them where there was no help, or else those that a helper had to give up. */
    for (int i = 0; i < count; i++)
        if (!answers[i].is_answered) answer(search, &list, i);
    return search->is_stopped ? DD_STOPPED : DD_ANSWERED;
}

void dd_close(dd_solver *solver)
{
    free(solver->search);
    solver->search = NULL;
}
