#include <stdlib.h>
#include <string.h>

#include "support/test.h"

static SRunner *runner;

void test_register(const TTest *test, int rows)
{
    static Suite *suite;
    static const char *suite_file = "";
    if (!runner) runner = srunner_create(NULL);
    if (strcmp(test->file, suite_file) != 0) {
        suite_file = test->file;
        suite = suite_create(suite_file);
        srunner_add_suite(runner, suite);
    }
    TCase *test_case = tcase_create(test->name);
    tcase_set_timeout(test_case, 120); /* to catch a hang, not to measure speed */
    tcase_add_loop_test(test_case, test, 0, rows);
    suite_add_tcase(suite, test_case);
}

int main(void)
{
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
