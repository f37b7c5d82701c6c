/* Replays a record under the rules. Where it contradicts itself, its tags stand: the auction or
 * play that disagrees is left out and reported. So every board is a legal round. */
#ifndef CARDRULES_FORMATS_REFEREE_H
#define CARDRULES_FORMATS_REFEREE_H

#include "formats/record.h"

/* Replays a record that has a valid deal, and reports what it leaves out. */
void import_referee(const import_record *record, file_board *board);

/* Gives the sink the board of a record that is not empty, or reports why it has none, and starts
 * the next record. */
void import_finish_record(import_record *record, const import_sink *sink);

#endif
