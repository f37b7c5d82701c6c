/* Check tests that register themselves: each file is a suite, and runner.c runs them all.
 * CK_RUN_SUITE=tests/unit/card.c picks one file, and CK_RUN_CASE one test. */
#ifndef CARDRULES_TESTS_TEST_H
#define CARDRULES_TESTS_TEST_H

#include <check.h>
#include <stdbool.h>
#include <stdint.h>

#define COUNT(table) ((int)(sizeof(table) / sizeof((table)[0])))

/* Check names a failure by its file, `name`, and the row's `label`. */
void test_register(const char *name, TTest test, int row);

#define TEST_EACH(name, rows, label)                                                               \
    static void name(int row);                                                                     \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        for (int row = 0; row < (rows); row++)                                                     \
            test_register(#name, (TTest){label, name, __FILE__, __LINE__}, row);                   \
    }                                                                                              \
    static void name(int row __attribute__((unused)))

/* Runs once for each `row` of a table whose rows have a `label`, each in a process of its own. */
#define TEST_TABLE(name, table) TEST_EACH(name, COUNT(table), (table)[row].label)

/* The same for each `row` from 0, where there is no table. */
#define TEST_ROWS(name, rows) TEST_EACH(name, rows, #name)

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
