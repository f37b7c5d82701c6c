#include "support/transcript.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/test.h"

#define HINT "If the change is intended, run the tests with UPDATE_TRANSCRIPTS=1."

static void write_transcript(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    ck_assert_msg(file, "Cannot write %s.", path);
    ck_assert_int_ge(fputs(text, file), 0);
    ck_assert_int_eq(fclose(file), 0);
}

static void compare_transcript(const char *path, const char *text)
{
    FILE *file = fopen(path, "r");
    ck_assert_msg(file, "Cannot read %s. " HINT, path);
    char line[1024];
    int number = 1;
    for (; fgets(line, sizeof line, file); number++) {
        ck_assert_msg(strncmp(text, line, strlen(line)) == 0,
                      "%s:%d has\n%sbut the bot gave\n%.*s\n" HINT, path, number, line,
                      (int)strcspn(text, "\n"), text);
        text += strlen(line);
    }
    ck_assert_int_eq(fclose(file), 0);
    ck_assert_msg(*text == '\0', "%s ends before line %d, but the bot went on. " HINT, path,
                  number);
}

void expect_transcript(const char *name, const char *text)
{
    char path[256];
    ck_assert_int_lt(snprintf(path, sizeof path, "tests/transcripts/%s.txt", name), sizeof path);
    const char *update = getenv("UPDATE_TRANSCRIPTS");
    if (update && strcmp(update, "1") == 0)
        write_transcript(path, text);
    else
        compare_transcript(path, text);
}
