#include "cache.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "libdds.h"

/* Only bytes, so that it has no padding. The file's name gives the hands. */
typedef struct {
    struct {
        uint8_t task, strain, leader, play[CR_BRIDGE_DECK];
    } questions[QUESTIONS];
    dd_answer answers[QUESTIONS];
} record;

static record unanswered_record(const reference_case *asked)
{
    record made = {0};
    for (int i = 0; i < QUESTIONS; i++) {
        const dd_line *line = &asked->questions[i].line;
        made.questions[i].task = (uint8_t)asked->questions[i].task;
        made.questions[i].strain = (uint8_t)line->strain;
        made.questions[i].leader = (uint8_t)line->leader;
        memcpy(made.questions[i].play, line->play, (size_t)line->play_count);
    }
    return made;
}

static bool recall(const char *path, record *wanted)
{
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    record kept;
    bool is_found = fread(&kept, sizeof kept, 1, file) == 1 &&
                    memcmp(kept.questions, wanted->questions, sizeof kept.questions) == 0;
    fclose(file);
    if (is_found) *wanted = kept;
    return is_found;
}

/* A file that was cut short is not recalled, so it is written in place. */
static void keep(const char *path, const record *answered)
{
    FILE *file = fopen(path, "wb");
    if (file && fwrite(answered, sizeof *answered, 1, file) == 1 && fclose(file) == 0) return;
    perror(path);
    _Exit(EXIT_FAILURE);
}

void recall_or_ask_libdds(const char *folder, const reference_case *asked,
                          dd_answer answers[QUESTIONS])
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, asked->pbn);
    record found = unanswered_record(asked);
    if (!recall(path, &found)) {
        for (int i = 0; i < QUESTIONS; i++) libdds_answer(&asked->questions[i], &found.answers[i]);
        keep(path, &found);
    }
    memcpy(answers, found.answers, sizeof found.answers);
}
