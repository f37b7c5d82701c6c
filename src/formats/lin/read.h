/* LIN, Bridge Base Online's format. */
#ifndef CARDRULES_FORMATS_LIN_READ_H
#define CARDRULES_FORMATS_LIN_READ_H

#include "formats/problems.h"
#include "formats/store.h"

void lin_read(cr_text text, const import_sink *sink, import_problems *problems,
              import_store *store);

#endif
