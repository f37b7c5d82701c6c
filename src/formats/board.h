/* One board of a file, whatever its format. */
#ifndef CARDRULES_FORMATS_BOARD_H
#define CARDRULES_FORMATS_BOARD_H

#include "cardrules/bridge.h"

enum { BOARD_UNKNOWN = -1 };

/* The round has defaults for what the file leaves out, so the other fields say what it gives. */
typedef struct {
    int number;            /* or BOARD_UNKNOWN, as are the other ints */
    cr_seat dealer;        /* or CR_NO_SEAT */
    int vulnerability;     /* a cr_vulnerability */
    int claim;             /* declarer's tricks in all, where the play is incomplete */
    cr_bridge_round round; /* the deal, the calls or else the contract, and the cards: all legal */
} file_board;

#endif
