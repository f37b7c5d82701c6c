/* The words of a PBN game's Auction and Play sections. */
#ifndef CARDRULES_FORMATS_PBN_MOVES_H
#define CARDRULES_FORMATS_PBN_MOVES_H

#include "formats/record.h"

/* Each adds what one word holds to the record, and returns false where it ends the section. */
bool pbn_read_calls(import_record *record, int line, cr_text word);
bool pbn_read_cards(import_record *record, int line, cr_text word);

#endif
