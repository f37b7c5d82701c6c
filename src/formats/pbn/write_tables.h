/* Writes a session's results as ScoreTables, and its names as a TotalScoreTable. */
#ifndef CARDRULES_FORMATS_PBN_WRITE_TABLES_H
#define CARDRULES_FORMATS_PBN_WRITE_TABLES_H

#include "formats/pbn/lines.h"
#include "formats/pbn/share.h"

/* Each writes nothing where it would have no rows. `vulnerability` is the game's. */
void pbn_write_traveller(pbn_writer *writer, const file_session *session, pbn_traveller traveller,
                         cr_vulnerability vulnerability);
void pbn_write_totals(pbn_writer *writer, const file_session *session);

#endif
