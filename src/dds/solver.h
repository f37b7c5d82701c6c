/* Asks libdds through a child process, one for each question. libdds cannot be cancelled, is not
 * safe for two callers at once, and may call exit, so it never runs inside the server. */
#ifndef CARDRULES_DDS_SOLVER_H
#define CARDRULES_DDS_SOLVER_H

#include "cardrules/stop.h"
#include "dds/protocol.h"

typedef enum { DDS_ANSWERED, DDS_STOPPED, DDS_NO_ROOM, DDS_FAILED } dds_status;

/* The path of cardrules-dds, from malloc, or NULL where there is none. It lies beside the server,
 * or in ../libexec/cardrules. `argv0` stands in where /proc is not mounted. */
char *dds_find_program(const char *argv0);

/* Every hand of the round is known. On return the child is gone, whatever the status. */
dds_status dds_ask(const char *program, dds_task task, const cr_bridge_round *round, cr_stop stop,
                   dds_answer *answer);

#endif
