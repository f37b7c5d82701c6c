/* Writes boards in the export format of PBN 2.1, as UTF-8. */
#ifndef CARDRULES_FORMATS_PBN_WRITE_H
#define CARDRULES_FORMATS_PBN_WRITE_H

#include "cardrules/buffer.h"
#include "formats/board.h"

void pbn_write(cr_buffer *out, const file_board *boards, int count);

#endif
