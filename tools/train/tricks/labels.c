#include "labels.h"

#include <errno.h>
#include <stdio.h>

#include "../weights_file.h"
#include "rules/bridge/practice.h"
#include "solvers/bridge/solver.h"

enum { DEALS_PER_REPORT = 500 };

static bool solve(dd_solver *solver, labelled_deal *deal)
{
    dd_question questions[STRAINS];
    dd_answer answers[STRAINS];
    for (int strain = 0; strain < STRAINS; strain++) {
        questions[strain] = (dd_question){DD_MAKEABLE, {.strain = (cr_suit)strain}};
        memcpy(questions[strain].line.hands, deal->hands, sizeof deal->hands);
    }
    if (dd_ask(solver, questions, STRAINS, answers) != DD_ANSWERED) {
        errno = ENOMEM;
        return false;
    }
    for (int strain = 0; strain < STRAINS; strain++)
        memcpy(deal->tricks[strain], answers[strain].makeable, CR_SEATS);
    return true;
}

/* A record of another deal, or one that an interrupted run left unfinished, is replaced. */
static bool label(FILE *file, int index, dd_solver *solver, labelled_deal *deal)
{
    long offset = index * (long)sizeof *deal;
    labelled_deal kept;
    if (fseek(file, offset, SEEK_SET) != 0) return false;
    if (fread(&kept, sizeof kept, 1, file) == 1 &&
        memcmp(kept.hands, deal->hands, sizeof kept.hands) == 0) {
        *deal = kept;
        return true;
    }
    if (index % DEALS_PER_REPORT == 0) printf("Solving from deal %d\n", index + 1);
    return solve(solver, deal) && fseek(file, offset, SEEK_SET) == 0 &&
           fwrite(deal, sizeof *deal, 1, file) == 1 && fflush(file) == 0;
}

bool label_deals(const char *path, uint64_t seed, labelled_deal *deals, int count)
{
    FILE *file = fopen(path, "r+be");
    if (!file && errno == ENOENT) file = fopen(path, "w+be");
    if (!file) return false;
    /* Hashed, so that these are not the deals that a test or a benchmark gets from the seed. */
    cr_random random = cr_random_seeded(hash_add(0, seed));
    dd_solver solver = {0};
    bool is_labelled = true;
    for (int i = 0; i < count && is_labelled; i++) {
        deals[i] = (labelled_deal){0};
        cr_bridge_deal deal = cr_bridge_shuffle(&random);
        memcpy(deals[i].hands, deal.hands, sizeof deal.hands);
        is_labelled = label(file, i, &solver, &deals[i]);
    }
    dd_close(&solver);
    return fclose(file) == 0 && is_labelled;
}
