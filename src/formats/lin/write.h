/* Writes boards as LIN, one to a line. It has no place for a site, a date or a traveller. */
#ifndef CARDRULES_FORMATS_LIN_WRITE_H
#define CARDRULES_FORMATS_LIN_WRITE_H

#include "base/buffer.h"
#include "formats/session.h"

/* LIN reaches a contract only through its calls. */
bool lin_can_hold(const cr_bridge_round *round);

/* LIN must be able to hold each board. */
void lin_write(cr_buffer *out, const file_board *boards, int count, file_scoring scoring);

#endif
