#include "support/test.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int random_below(int limit)
{
    static uint64_t state = 1;
    state = state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)((state >> 33) % (uint64_t)limit);
}

void shuffle(uint8_t *items, int count)
{
    for (int i = count - 1; i > 0; i--) {
        int other = random_below(i + 1);
        uint8_t item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
}

typedef struct kept {
    struct kept *older;
    void *memory;
    void (*release)(void *);
} kept;

static kept *newest;

static void release_all(void)
{
    while (newest) {
        kept *older = newest->older;
        newest->release(newest->memory);
        free(newest);
        newest = older;
    }
}

void *until_end(void *memory, void (*release)(void *))
{
    kept *entry = malloc(sizeof *entry);
    REQUIRE(memory && entry);
    if (!newest) atexit(release_all);
    *entry = (kept){newest, memory, release};
    newest = entry;
    return memory;
}

char *format(const char *pattern, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, pattern);
    int size = vasprintf(&text, pattern, arguments);
    va_end(arguments);
    REQUIRE(size >= 0);
    return until_end(text, free);
}

char *repeated(const char *piece, int count)
{
    char *text = until_end(calloc(strlen(piece) * (size_t)count + 1, 1), free);
    for (char *end = text; count > 0; count--) end = stpcpy(end, piece);
    return text;
}

char *read_file(const char *path)
{
    FILE *file = fopen(path, "re");
    if (!file) ck_abort_msg("cannot read %s", path);
    char *text = NULL;
    bool empty = getdelim(&text, &(size_t){0}, '\0', file) < 0;
    fclose(file);
    until_end(text, free);
    return empty ? format("%s", "") : text;
}

char *built(const char *name)
{
    char folder[PATH_MAX];
    REQUIRE(realpath("/proc/self/exe", folder));
    *strrchr(folder, '/') = '\0';
    return format("%s/%s", folder, name);
}
