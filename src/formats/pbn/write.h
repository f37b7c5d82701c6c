/* Writes boards and their session as PBN 2.1: in its export format where the text allows that, and
 * always as UTF-8. */
#ifndef CARDRULES_FORMATS_PBN_WRITE_H
#define CARDRULES_FORMATS_PBN_WRITE_H

#include "base/buffer.h"
#include "formats/session.h"

/* `out` is empty, and there is at least one board. */
void pbn_write(cr_buffer *out, const file_board *boards, int count, const file_session *session);

#endif
