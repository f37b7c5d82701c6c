#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "support/test.h"

enum { MOST_TESTS = 10000 };

static SRunner *runner;

void test_register(const char *name, TTest test, int row)
{
    static Suite *suite;
    static const char *suite_file = "";
    static TCase *test_case;
    if (!runner) runner = srunner_create(NULL);
    if (strcmp(test.file, suite_file) != 0) {
        suite_file = test.file;
        suite = suite_create(suite_file);
        srunner_add_suite(runner, suite);
    }
    if (row == 0) {
        test_case = tcase_create(name);
        tcase_set_timeout(test_case, 120); /* to catch a hang, not to measure speed */
        suite_add_tcase(suite, test_case);
    }
    /* Check keeps a pointer to each test. */
    static TTest tests[MOST_TESTS];
    static int count;
    assert(count < MOST_TESTS);
    tests[count] = test;
    tcase_add_loop_test(test_case, &tests[count++], row, row + 1);
}

int main(void)
{
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
