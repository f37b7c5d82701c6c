/* The value of a PBN game's Scoring tag, as in "IMP;Butler-2;Mean". */
#ifndef CARDRULES_FORMATS_PBN_SCORING_H
#define CARDRULES_FORMATS_PBN_SCORING_H

#include "base/buffer.h"
#include "formats/session.h"

/* The method is BOARD_UNKNOWN where the value names none of ours, as a bare "IMP" does. */
file_scoring pbn_parse_scoring(cr_text value);

void pbn_spell_scoring(cr_buffer *out, file_scoring scoring);

#endif
