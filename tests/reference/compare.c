/* Compares our double-dummy solver with libdds: tables, their pars at every dealer and
 * vulnerability, the value of each card in a position, and reviews. It prints each difference with
 * its deal, and fails if there is one.
 *
 *     compare-solvers DEALS CACHE_FOLDER */
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "cache.h"
#include "libdds.h"

/* libdds makes one table at a time, so the workers are processes, and share this memory. */
typedef struct {
    atomic_int next, compared, differences, pars_excused;
    double table_seconds[]; /* our CPU, by case */
} progress;

static void start_difference(progress *shared, const reference_case *asked)
{
    shared->differences++;
    printf("DIFFERENT %s: ", asked->pbn);
}

/* ---- Tricks ---- */

static void print_question(const dd_question *question)
{
    const dd_line *line = &question->line;
    printf("in %s", cr_bridge_strain_name(line->strain));
    if (question->task == DD_MAKEABLE) return;
    printf(", %s leading, play '", cr_seat_name(line->leader));
    for (int i = 0; i < line->play_count; i++)
        printf("%s%s", i ? " " : "", cr_bridge_card_name(line->play[i]));
    printf("'");
}

/* `tricks` is the longest of an answer's three arrays, and so covers the others. */
static void compare_answers(progress *shared, const reference_case *asked,
                            const dd_question *question, const dd_answer *ours,
                            const dd_answer *theirs)
{
    int at = 0;
    while (at < (int)sizeof ours->tricks && ours->tricks[at] == theirs->tricks[at]) at++;
    if (at == (int)sizeof ours->tricks) return;
    start_difference(shared, asked);
    print_question(question);
    switch (question->task) {
    case DD_MAKEABLE: printf(", declared by %s", cr_seat_name((cr_seat)at)); break;
    case DD_CARD_VALUES: printf(", then %s", cr_bridge_card_name((cr_bridge_card)at)); break;
    case DD_REVIEW: printf(", reviewed after %d cards", at); break;
    }
    printf(": we count %d tricks, and libdds %d\n", ours->tricks[at], theirs->tricks[at]);
}

/* ---- Par ---- */

static cr_bridge_contract contract_in(const dd_par *par, cr_bridge_call bid, cr_seat declarer)
{
    return (cr_bridge_contract){bid, par->bids[bid].is_sacrifice, declarer};
}

/* Whether each contract that a par names scores what that par says. libdds's do not in some tables
 * where the two sides' tricks in a strain add up to over 13: it leaves a sacrifice undoubled. */
static bool is_consistent(const dd_par *par, const dd_makeable *makeable,
                          cr_vulnerability vulnerability)
{
    for (cr_bridge_call bid = CR_FIRST_BID; bid < CR_BRIDGE_CALLS; bid++)
        for (cr_seat seat = CR_NORTH; seat <= CR_WEST; seat++)
            if (par->bids[bid].declarers >> seat & 1 &&
                cr_bridge_north_south_score(contract_in(par, bid, seat), vulnerability,
                                            makeable->tricks[seat][cr_bridge_strain(bid)]) !=
                    par->score)
                return false;
    return true;
}

static void print_par(const char *whose, const dd_par *par)
{
    printf("; %s %d", whose, par->score);
    for (cr_bridge_call bid = CR_FIRST_BID; bid < CR_BRIDGE_CALLS; bid++)
        for (cr_seat seat = CR_NORTH; seat <= CR_WEST; seat++)
            if (par->bids[bid].declarers >> seat & 1)
                printf(" %s-%s", cr_bridge_contract_name(contract_in(par, bid, seat)),
                       cr_seat_name(seat));
}

static void compare_par(progress *shared, const reference_case *asked, const dd_makeable *makeable,
                        cr_seat dealer, cr_vulnerability vulnerability)
{
    dd_par ours = dd_find_par(makeable, dealer, vulnerability);
    dd_par theirs = libdds_par(makeable, dealer, vulnerability);
    if (ours.score == theirs.score && is_consistent(&ours, makeable, vulnerability)) {
        if (memcmp(ours.bids, theirs.bids, sizeof ours.bids) == 0) return;
        if (!is_consistent(&theirs, makeable, vulnerability)) {
            shared->pars_excused++;
            return;
        }
    }
    start_difference(shared, asked);
    printf("par, dealer %s, %s vulnerable", cr_seat_name(dealer),
           cr_vulnerability_name(vulnerability));
    print_par("ours", &ours);
    print_par("libdds's", &theirs);
    printf("\n");
}

static void compare_pars(progress *shared, const reference_case *asked, const dd_answer *strains)
{
    dd_makeable makeable;
    for (int seat = 0; seat < CR_SEATS; seat++)
        for (int strain = 0; strain < STRAINS; strain++)
            makeable.tricks[seat][strain] = strains[strain].makeable[seat];
    for (cr_seat dealer = CR_NORTH; dealer <= CR_WEST; dealer++)
        for (int vulnerability = 0; vulnerability <= CR_BOTH_VULNERABLE; vulnerability++)
            compare_par(shared, asked, &makeable, dealer, (cr_vulnerability)vulnerability);
}

/* ---- The run ---- */

/* A fresh solver for each list, as each call has. Returns the CPU seconds. */
static double ask_ours(const dd_question *questions, int count, dd_answer *answers)
{
    clock_t start = clock();
    dd_solver solver = {0};
    if (dd_ask(&solver, questions, count, answers) != DD_ANSWERED) abort();
    dd_close(&solver);
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static void compare_case(progress *shared, int number, const char *cache)
{
    reference_case asked;
    make_case(number, &asked);
    dd_answer ours[QUESTIONS];
    dd_answer theirs[QUESTIONS];
    shared->table_seconds[number] = ask_ours(asked.questions, STRAINS, ours);
    for (int i = STRAINS; i < QUESTIONS; i++) ask_ours(&asked.questions[i], 1, &ours[i]);
    recall_or_ask_libdds(cache, &asked, theirs);
    for (int i = 0; i < QUESTIONS; i++)
        compare_answers(shared, &asked, &asked.questions[i], &ours[i], &theirs[i]);
    compare_pars(shared, &asked, theirs);
}

static void work(progress *shared, int deals, const char *cache)
{
    enum { DEALS_PER_NOTE = 200 };
    libdds_start();
    for (int number = shared->next++; number < deals; number = shared->next++) {
        compare_case(shared, number, cache);
        int compared = ++shared->compared;
        if (compared % DEALS_PER_NOTE == 0) printf("%d of %d deals\n", compared, deals);
    }
}

static void print_summary(const progress *shared, int deals)
{
    int slowest = 0;
    double seconds = 0;
    for (int number = 0; number < deals; number++) {
        seconds += shared->table_seconds[number];
        if (shared->table_seconds[number] > shared->table_seconds[slowest]) slowest = number;
    }
    reference_case asked;
    make_case(slowest, &asked);
    printf("Our tables took %.0f ms of CPU on average. The slowest took %.0f ms: %s (%s)\n",
           1e3 * seconds / deals, 1e3 * shared->table_seconds[slowest], asked.pbn, asked.kind);
    int compared = shared->compared;
    printf("In %d pars only the score was compared, since libdds's contracts do not score it.\n",
           shared->pars_excused);
    printf("%d differences in %d tables, %d pars, %d positions and %d reviews.\n",
           shared->differences, compared, compared * CR_SEATS * (CR_BOTH_VULNERABLE + 1),
           compared * POSITIONS, compared);
    if (compared < deals) printf("A worker died: %d deals were not compared.\n", deals - compared);
}

/* Every process ends by _Exit, since libdds can crash in its destructors. */
int main(int argc, char **argv)
{
    setlinebuf(stdout);
    int deals = argc == 3 ? cr_text_number(cr_text_of(argv[1])) : -1;
    if (deals < 1) {
        fputs("Usage: compare-solvers DEALS CACHE_FOLDER\n", stderr);
        _Exit(EXIT_FAILURE);
    }
    progress *shared = mmap(NULL, sizeof *shared + (size_t)deals * sizeof(double),
                            PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    cpu_set_t cpus;
    if (shared == MAP_FAILED || sched_getaffinity(0, sizeof cpus, &cpus) != 0) abort();
    for (int i = 0; i < CPU_COUNT(&cpus); i++)
        if (fork() == 0) {
            work(shared, deals, argv[2]);
            _Exit(EXIT_SUCCESS);
        }
    while (wait(NULL) > 0) continue;
    print_summary(shared, deals);
    _Exit(shared->compared == deals && !shared->differences ? EXIT_SUCCESS : EXIT_FAILURE);
}
