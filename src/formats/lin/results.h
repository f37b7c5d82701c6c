/* The results that head a vugraph file, as in `rs|4HE=,3NWx-1|`: for each board of the match, the
 * open room's and then the closed room's. They fill in what a board's own record lacks. */
#ifndef CARDRULES_FORMATS_LIN_RESULTS_H
#define CARDRULES_FORMATS_LIN_RESULTS_H

#include "formats/record.h"

enum { LIN_MOST_RESULTS = 2 * 128 };

typedef struct {
    int line; /* 0 where there is no result */
    cr_bridge_contract contract;
    int tricks; /* declarer's, or BOARD_UNKNOWN */
} lin_result;

/* What a match's `vg` and `pn` say of each of its boards. */
typedef struct {
    cr_text title;
    cr_text teams[2];
    cr_text names[2][CR_SEATS]; /* the open room's and the closed room's, each from South */
} lin_heading;

typedef struct {
    lin_heading heading;
    int first_board; /* below 1 where it is unknown */
    int count;
    lin_result results[LIN_MOST_RESULTS];
} lin_match;

/* Starts a match from the value of its `vg`. */
void lin_read_match(lin_match *match, cr_text value);

void lin_read_results(lin_match *match, int line, cr_text value, import_problems *problems);

/* Reads "4HE=", "3NWx-1" or "PASS". A board that is still being played has no tricks yet. */
bool lin_parse_result(cr_text text, lin_result *result);

lin_result lin_result_of(const lin_match *match, int board, bool closed_room);

/* Gives a record the contract or the claim that it lacks, or reports that the two disagree. */
void lin_apply_result(lin_result result, import_record *record);

#endif
