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
    int values[CR_BRIDGE_HAND];    /* summed over the deals */
    int successes[CR_BRIDGE_HAND]; /* the deals on which the contract is made, or beaten */
    int squares[CR_BRIDGE_HAND][CR_BRIDGE_HAND]; /* of the difference between two cards, likewise */
} card_totals;

/* A deal costs about a third as much to solve with each trick that is played. */
static int max_deals(const play_position *at)
{
    static const int by_trick[] = {16, 16, 24, 48};
    int trick = at->round->play_count / CR_SEATS;
    return by_trick[trick < 3 ? trick : 3];
}

static void count_answer(card_totals *sums, const play_position *at, const dd_answer *answer)
{
    int needed = at->is_declaring ? cr_bridge_tricks_needed(at->round->contract.bid)
                                  : play_tricks_to_set(at->round);
    int values[CR_BRIDGE_HAND];
    for (int i = 0; i < sums->count; i++) {
        int tricks = dd_total_tricks(answer, at->round, sums->cards[i]);
        values[i] = tricks >= needed ? tricks + CONTRACT_BONUS : tricks;
        sums->successes[i] += tricks >= needed;
    }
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

/* Those of `winners` that beat the contract about as often as any card. Waiting always looks a
 * little safer than it is, since double dummy the defenders never go wrong later. */
static cr_bridge_cards safe_winners(const card_totals *sums, cr_bridge_cards winners)
{
    enum { DEALS_PER_MISS = 10 };
    int most = 0;
    for (int i = 0; i < sums->count; i++)
        if (sums->successes[i] > most) most = sums->successes[i];
    for (int i = 0; i < sums->count; i++)
        if (DEALS_PER_MISS * (most - sums->successes[i]) > sums->deals)
            winners &= ~cr_bridge_only(sums->cards[i]);
    return winners;
}

static cr_bridge_cards best_cards(const card_totals *sums, cr_bridge_cards cards)
{
    cr_bridge_cards best = 0;
    int most = 0;
    for (int i = 0; i < sums->count; i++) {
        if (!holds(cards, sums->cards[i]) || sums->values[i] < most) continue;
        if (sums->values[i] > most) best = 0;
        best |= cr_bridge_only(sums->cards[i]);
        most = sums->values[i];
    }
    return best;
}

dd_status play_search(const play_position *at, const play_options *options, cr_bridge_cards winners,
                      cr_bridge_cards *best)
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
    winners = safe_winners(&sums, winners);
    *best = best_cards(&sums, winners ? winners : at->legal);
    return status;
}
