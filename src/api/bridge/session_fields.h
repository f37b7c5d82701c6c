/* A session's results, names and method, which /bridge/score and /bridge/export read alike, and
 * /bridge/import writes. */
#ifndef CARDRULES_API_BRIDGE_SESSION_FIELDS_H
#define CARDRULES_API_BRIDGE_SESSION_FIELDS_H

#include "api/read.h"
#include "api/write.h"
#include "formats/session.h"

/* The fields of an import's reply, all of which both routes take. */
#define BRIDGE_IMPORT_FIELDS "boards", "records", "results", "problems", "method", "trim", "names"

/* By cr_session_method, and by cr_side. */
extern const char *const bridge_method_names[];
extern const char *const bridge_name_fields[];

/* Reads `method` and `trim`. */
file_scoring bridge_read_scoring(api_value body);

file_result bridge_read_result(api_value item);

/* Reads `names` into the session. */
void bridge_read_contestants(api_value body, file_session *session);

/* The players that those contestants give for a name; empty where there are none. */
cr_text bridge_players_of(const file_session *session, cr_text name);

void bridge_put_scoring(api_node parent, file_scoring scoring);
void bridge_put_result(api_node list, const file_result *result);

#endif
