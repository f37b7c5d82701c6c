#include "bots/bridge/play/search.h"

#include "bots/bridge/play/sampler.h"
#include "solvers/bridge/round.h"

/* The deals are solved a batch at a time. The size is fixed, so that where the search ends does not
 * depend on the number of CPUs. */
enum { BATCH = 8 };

/* Making or beating the contract is worth this many tricks more. */
enum { CONTRACT_BONUS = 1 };

enum { STRONG_FACTOR = 4 };

typedef struct {
    cr_bridge_card cards[CR_BRIDGE_HAND]; /* the legal ones */
    int count;
    int deals;
    int values[CR_BRIDGE_HAND];                  /* summed over the deals */
    int squares[CR_BRIDGE_HAND][CR_BRIDGE_HAND]; /* of the difference between two cards, likewise */
} card_totals;

/* A deal costs about a third as much to solve with each trick that is played. */
static int max_deals(const play_position *at)
{
    static const int by_trick[] = {16, 16, 24, 48};
    int trick = at->round->play_count / CR_SEATS;
    return by_trick[trick < 3 ? trick : 3];
}

static int value_of(const play_position *at, const dd_answer *answer, cr_bridge_card card)
{
    int needed = cr_bridge_tricks_needed(at->round->contract.bid);
    if (!at->is_declaring) needed = CR_BRIDGE_HAND + 1 - needed;
    int tricks = dd_total_tricks(answer, at->round, card);
    return tricks >= needed ? tricks + CONTRACT_BONUS : tricks;
}

static void count_answer(card_totals *sums, const play_position *at, const dd_answer *answer)
{
    int values[CR_BRIDGE_HAND];
    for (int i = 0; i < sums->count; i++) values[i] = value_of(at, answer, sums->cards[i]);
    for (int i = 0; i < sums->count; i++) {
        sums->values[i] += values[i];
        for (int j = 0; j < sums->count; j++)
            sums->squares[i][j] += (values[i] - values[j]) * (values[i] - values[j]);
    }
    sums->deals++;
}

static int best_card_index(const card_totals *sums)
{
    int top = 0;
    for (int i = 1; i < sums->count; i++)
        if (sums->values[i] > sums->values[top]) top = i;
    return top;
}

/* Whether more deals are unlikely to change the choice: each other card has either always done the
 * same as the best one, or trails it by two standard errors. A tie takes longer to trust. */
static bool is_settled(const card_totals *sums, int most)
{
    int top = best_card_index(sums);
    for (int i = 0; i < sums->count; i++) {
        int margin = sums->values[top] - sums->values[i];
        if (margin * margin < 4 * sums->squares[top][i]) return false;
    }
    return 3 * sums->deals >= most;
}

static dd_status solve_batch(card_totals *sums, play_sampler *sampler, const play_position *at,
                             dd_solver *solver)
{
    dd_question questions[BATCH];
    dd_answer answers[BATCH];
    cr_bridge_round round = *at->round;
    for (int i = 0; i < BATCH; i++) {
        round.deal = play_sample(sampler);
        questions[i] = (dd_question){DD_CARD_VALUES, dd_line_of(&round)};
    }
    dd_status status = dd_ask(solver, questions, BATCH, answers);
    for (int i = 0; i < BATCH; i++)
        if (answers[i].is_answered) count_answer(sums, at, &answers[i]);
    return status;
}

dd_status play_search(const play_position *at, const play_options *options, cr_bridge_cards *best)
{
    card_totals sums = {0};
    EACH_CARD(card, at->legal)
    sums.cards[sums.count++] = card;

    dd_status status = DD_ANSWERED;
    play_sampler sampler;
    /* Each card of a board gets deals of its own, so that one unlucky sample does not last. */
    if (play_sampler_open(&sampler, at, options->seed ^ at->round->played)) {
        int most = max_deals(at) * (options->level == BOT_STRONG ? STRONG_FACTOR : 1);
        dd_solver solver = {.stop = options->stop, .helpers = options->helpers};
        while (status == DD_ANSWERED && sums.deals < most && !is_settled(&sums, most))
            status = solve_batch(&sums, &sampler, at, &solver);
        dd_close(&solver);
    }
    *best = 0;
    for (int i = 0, top = best_card_index(&sums); i < sums.count; i++)
        if (sums.values[i] == sums.values[top]) *best |= cr_bridge_only(sums.cards[i]);
    return status;
}
