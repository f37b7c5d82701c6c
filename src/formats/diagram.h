/* The classic problem's picture of a deal. */
#ifndef CARDRULES_FORMATS_DIAGRAM_H
#define CARDRULES_FORMATS_DIAGRAM_H

#include "base/buffer.h"
#include "rules/bridge/bridge.h"

/* Draws the known hands, from South clockwise, and an empty line. */
void diagram_draw(cr_buffer *out, const cr_bridge_deal *deal, cr_bridge_order order);

#endif
