/* Asks libdds through child processes. libdds cannot be cancelled, is not safe for two callers at
 * once, and may call exit, so it never runs inside the server. */
#ifndef CARDRULES_DDS_SOLVER_H
#define CARDRULES_DDS_SOLVER_H

#include "cardrules/double_dummy.h"

/* The path of cardrules-dds, from malloc, or NULL where there is none. It lies beside the server,
 * or in ../libexec/cardrules. `argv0` stands in where /proc is not mounted. */
char *dds_find_program(const char *argv0);

enum { DDS_QUIET_MS = 60 * 1000 };

/* Opens the solver that runs this program, whose path it borrows; none for NULL. A caller's
 * questions are spread over as many of the `cpus` as other callers leave spare. A child ends once
 * it has been idle for `quiet_ms`. False, with errno set, on failure. */
bool dds_open(cr_dd_solver *solver, const char *program, int cpus, int quiet_ms);

/* The nanoseconds of CPU that children have spent on the calling thread's questions. */
int64_t dds_cpu_time(void);

/* Ends the children. Nobody may still be asking. */
void dds_close(cr_dd_solver solver);

#endif
