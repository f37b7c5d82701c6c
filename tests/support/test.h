/* Check tests that register themselves: each file is a suite, and runner.c runs them all.
 * CK_RUN_SUITE=tests/unit/card.c picks one file, and CK_RUN_CASE one test. */
#ifndef CARDRULES_TESTS_TEST_H
#define CARDRULES_TESTS_TEST_H

#include <check.h>
#include <stdbool.h>
#include <stdint.h>

#define COUNT(table) ((int)(sizeof(table) / sizeof((table)[0])))

void test_register(const TTest *test, int rows);

/* Runs once for each `row` from 0, each time in a process of its own. */
#define TEST_ROWS(name, rows)                                                                      \
    static void name(int row);                                                                     \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        static const TTest test = {#name, name, __FILE__, __LINE__};                               \
        test_register(&test, rows);                                                                \
    }                                                                                              \
    static void name(int row __attribute__((unused)))

#define TEST(name) TEST_ROWS(name, 1)

/* For inner loops: ck_assert costs a system call even when it passes. */
#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) ck_abort_msg("%s", #condition);                                          \
    } while (0)

/* Every test starts from the same seed. */
int random_below(int limit);
void shuffle(uint8_t *items, int count);

/* printf into memory that lasts until the test ends. */
char *format(const char *pattern, ...) __attribute__((format(printf, 1, 2)));

/* `piece`, `count` times over. */
char *repeated(const char *piece, int count);

/* Frees `memory` with `release` when the test ends, and returns it. */
void *until_end(void *memory, void (*release)(void *));

/* The whole of a file, which must exist. */
char *read_file(const char *path);

/* The path of a program that was built beside the tests. */
char *built(const char *name);

#endif
