/* Asks libdds through a child process, one for each question. libdds cannot be cancelled, is not
 * safe for two callers at once, and may call exit, so it never runs inside the server. The
 * question and the answer cross a socket as raw structs, since both programs come from one build.
 */
#ifndef CARDRULES_DDS_SOLVER_H
#define CARDRULES_DDS_SOLVER_H

#include "cardrules/double_dummy.h"

/* The path of cardrules-dds, from malloc, or NULL where there is none. It lies beside the server,
 * or in ../libexec/cardrules. `argv0` stands in where /proc is not mounted. */
char *dds_find_program(const char *argv0);

/* The solver that runs this program, whose path it borrows; none for NULL. */
cr_dd_solver dds_solver(const char *program);

#endif
