/* The classic problem's picture of a deal. */
#ifndef CARDRULES_API_BRIDGE_DIAGRAM_H
#define CARDRULES_API_BRIDGE_DIAGRAM_H

#include "cardrules/bridge.h"

/* Four hands, each a heading and five rows, and the empty line after them. */
enum { DIAGRAM_SIZE = 4 * ((int)sizeof "South player:" + 5 * (4 * CR_BRIDGE_HAND + 2)) + 1 };

/* Draws the known hands, from South clockwise, and returns the end of what it wrote. */
char *diagram_draw(char *out, const cr_bridge_deal *deal, cr_bridge_order order);

#endif
