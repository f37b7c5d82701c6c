/* Portable Bridge Notation 2.1, as the standard has it and as programs write it. */
#ifndef CARDRULES_FORMATS_PBN_READ_H
#define CARDRULES_FORMATS_PBN_READ_H

#include "formats/problems.h"

void pbn_read(cr_text text, const import_sink *sink, import_problems *problems);

#endif
