/* The words of a PBN game's Auction and Play sections, and the notes that explain calls. */
#ifndef CARDRULES_FORMATS_PBN_MOVES_H
#define CARDRULES_FORMATS_PBN_MOVES_H

#include "formats/record.h"

/* Each takes what one word holds into the record. It returns false at a mark that ends the section,
 * and leaves the rest of the word. */
bool pbn_read_calls(import_record *record, int line, cr_text *word);
bool pbn_read_cards(import_record *record, int line, cr_text *word);

/* Keeps a Note tag's value, as in "1:forcing". */
void pbn_keep_note(import_record *record, cr_text value);

/* Once the game has ended, replaces the number in each alert by that note's text. */
void pbn_explain_alerts(import_record *record);

#endif
