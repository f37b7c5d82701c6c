/* Portable Bridge Notation 2.1, as the standard has it and as programs write it. */
#ifndef CARDRULES_FORMATS_PBN_READ_H
#define CARDRULES_FORMATS_PBN_READ_H

#include "formats/problems.h"
#include "formats/store.h"

/* The buffer holds valid UTF-8 with no NUL. Its escapes are undone in place. */
void pbn_read(cr_buffer *buffer, const import_sink *sink, import_problems *problems,
              import_store *store);

#endif
