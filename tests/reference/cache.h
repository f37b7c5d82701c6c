/* libdds takes a quarter of an hour over the cases, so its answers are kept, in a file for each
 * deal. Our solver's answers never are. */
#ifndef CARDRULES_TESTS_REFERENCE_CACHE_H
#define CARDRULES_TESTS_REFERENCE_CACHE_H

#include "cases.h"

/* libdds's answers: from the folder if it has them for these very questions, or else found now and
 * kept there. */
void recall_or_ask_libdds(const char *folder, const reference_case *asked,
                          dd_answer answers[QUESTIONS]);

#endif
