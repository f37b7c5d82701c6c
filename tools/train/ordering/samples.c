#include "samples.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "solvers/bridge/tricks.h"

enum { SEARCH_MEMORY = 12 << 20 };

/* So that a few hard deals do not supply most of the turns. */
enum { MOST_CARDS_FOR_A_STRAIN = 3000000 };

/* Added to each cost, so that a difference of a few cards counts for little. */
static const double COST_FLOOR = 8;

/* A proof that relies on fewer ranks serves more positions in the table. */
static const double LOSS_PER_RANK = 0.15;

static const double LOSS_FOR_FAILING = 1;

/* The observer is given no context, and there is one collection at a time. */
static struct {
    sample_set samples;
    size_t wanted;
    uint64_t *random_state;
} collection;

static unsigned random_below(unsigned limit)
{
    return (unsigned)(cr_splitmix(collection.random_state) % limit);
}

/* The last tricks have many turns that matter little, so fewer of those are taken. */
static bool is_picked(int tricks_left)
{
    return random_below(tricks_left > 3 ? 50 : tricks_left == 3 ? 100 : 200) == 0;
}

/* What trying one move first came to. */
typedef struct {
    bool succeeds;
    double cost;  /* in cards played */
    double ranks; /* how many mattered */
} trial;

/* The loss is on a log scale, since the costs of the turns along a line multiply. A move that fails
 * wastes its own cost, and then an average success must still be found. */
static double loss_of(trial tried, trial average_success)
{
    if (tried.succeeds) return log(tried.cost + COST_FLOOR) + LOSS_PER_RANK * tried.ranks;
    return log(tried.cost + average_success.cost + COST_FLOOR) +
           LOSS_PER_RANK * average_success.ranks + LOSS_FOR_FAILING;
}

/* Returns false where every listed move fails, so that their order makes no difference. */
static bool set_regrets(sampled_move *moves, const trial *trials, int count)
{
    trial total = {0};
    int successes = 0;
    for (int i = 0; i < count; i++) {
        if (!trials[i].succeeds) continue;
        total.cost += trials[i].cost;
        total.ranks += trials[i].ranks;
        successes++;
    }
    if (!successes) return false;
    trial average = {true, total.cost / successes, total.ranks / successes};
    double least = INFINITY;
    for (int i = 0; i < count; i++) least = fmin(least, loss_of(trials[i], average));
    for (int i = 0; i < count; i++) moves[i].regret = (float)(loss_of(trials[i], average) - least);
    return true;
}

/* Tries every move, in a random order because each fills the table for the next. */
static void observe(dd_search *search, dd_trick *trick, dd_card table_lead)
{
    sample_set *samples = &collection.samples;
    if (samples->turn_count == collection.wanted || !is_picked(trick->position->tricks)) return;
    dd_move listed[CR_BRIDGE_HAND];
    dd_features features[CR_BRIDGE_HAND];
    int count = dd_list_features(&search->ordering, trick, table_lead, listed, features);
    if (count == 1) return;
    uint8_t order[CR_BRIDGE_HAND];
    for (int i = 0; i < count; i++) order[i] = (uint8_t)i;
    cr_random random = cr_random_seeded(cr_splitmix(collection.random_state));
    cr_shuffle(&random, order, count);

    sampled_move *moves = samples->moves + samples->move_count;
    trial trials[CR_BRIDGE_HAND];
    search->observer = NULL;
    for (int i = 0; i < count; i++) {
        uint64_t before = search->cards_played;
        dd_result result = dd_try_card(search, trick, dd_card_to_play(listed[order[i]]));
        trials[i] = (trial){result.succeeds, (double)(search->cards_played - before),
                            cr_bridge_count(result.ranks)};
        moves[i].features = features[order[i]];
    }
    search->observer = observe;

    if (search->is_stopped || !set_regrets(moves, trials, count)) return;
    samples->turns[samples->turn_count++] = (sampled_turn){samples->move_count, count};
    samples->move_count += (size_t)count;
}

static dd_line random_deal(int hand_size)
{
    uint8_t deck[CR_BRIDGE_DECK];
    for (int i = 0; i < CR_BRIDGE_DECK; i++)
        deck[i] = cr_bridge_card_of((cr_suit)(i / CR_BRIDGE_HAND), 2 + i % CR_BRIDGE_HAND);
    cr_random random = cr_random_seeded(cr_splitmix(collection.random_state));
    cr_shuffle(&random, deck, CR_BRIDGE_DECK);
    dd_line line = {.strain = (cr_suit)random_below(CR_NO_SUIT + 1)};
    for (int i = 0; i < CR_SEATS * hand_size; i++)
        line.hands[i % CR_SEATS] |= cr_bridge_only(deck[i]);
    return line;
}

static bool is_over_budget(void *search)
{
    return ((const dd_search *)search)->cards_played > MOST_CARDS_FOR_A_STRAIN;
}

static void *allocate(size_t size)
{
    void *memory = malloc(size);
    if (memory) return memory;
    (void)fputs("There is not enough memory for the samples.\n", stderr);
    exit(1);
}

sample_set collect_samples(const dd_weights *weights, int hand_size, size_t wanted,
                           uint64_t *random_state)
{
    collection.samples = (sample_set){
        .turns = allocate(wanted * sizeof(sampled_turn)),
        .moves = allocate(wanted * CR_BRIDGE_HAND * sizeof(sampled_move)),
    };
    collection.wanted = wanted;
    collection.random_state = random_state;
    void *memory = allocate(SEARCH_MEMORY);
    while (collection.samples.turn_count < wanted) {
        dd_search *search =
            dd_search_open(memory, SEARCH_MEMORY, weights, (cr_stop){is_over_budget, memory});
        search->observer = observe;
        dd_line line = random_deal(hand_size);
        uint8_t tricks[CR_SEATS];
        dd_count_makeable(search, &line, tricks);
    }
    free(memory);
    return collection.samples;
}

void free_samples(sample_set *samples)
{
    free(samples->turns);
    free(samples->moves);
}
