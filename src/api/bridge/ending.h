/* A request for an ending: `leader` and `strain` in place of a contract, and hands of any length.
 */
#ifndef CARDRULES_API_BRIDGE_ENDING_H
#define CARDRULES_API_BRIDGE_ENDING_H

#include "api/bridge/fields.h"

/* Starts the round, unless the call fails. */
void bridge_read_ending(api_value body, cr_bridge_round *round);

#endif
