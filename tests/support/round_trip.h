/* Export and import again, for the unit tests and the fuzzer. */
#ifndef CARDRULES_TESTS_ROUND_TRIP_H
#define CARDRULES_TESTS_ROUND_TRIP_H

#include <cjson/cJSON.h>
#include <stdbool.h>

/* Exports a request that has `boards` and `records`, and perhaps a session, and imports the file.
 * Returns what did not survive, or NULL. Texts are compared without the characters that a format
 * may make a space. */
const char *round_trip_fault(const cJSON *request, bool as_lin);

#endif
