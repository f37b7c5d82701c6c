#ifndef CARDRULES_RULES_BRIDGE_COMPARE_H
#define CARDRULES_RULES_BRIDGE_COMPARE_H

#include "rules/bridge/session.h"

/* Sets `top`, and the points of every result, under any method but teams. False without memory. */
bool cr_session_compare_boards(cr_session *session);

/* Gives North-South these IMPs, and East-West the opposite. */
void cr_session_give_imps(cr_session_result *result, double imps);

#endif
