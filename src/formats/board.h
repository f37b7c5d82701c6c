/* One board of a file, whatever its format. */
#ifndef CARDRULES_FORMATS_BOARD_H
#define CARDRULES_FORMATS_BOARD_H

#include "rules/bridge/bridge.h"

enum { BOARD_UNKNOWN = -1 };

typedef enum { BOARD_NO_ROOM, BOARD_OPEN_ROOM, BOARD_CLOSED_ROOM } board_room;

typedef struct {
    int index;    /* of its call in the round's auction */
    cr_text text; /* empty for a bare mark */
} board_alert;

/* What a file says of a board besides its cards. All zero, it says nothing. Each text is borrowed,
 * valid UTF-8 with no escapes, and empty where the file lacks it. */
typedef struct {
    int line; /* where the board starts in a file that was read */
    cr_text event;
    cr_text site;
    cr_text date;
    board_room room;
    cr_text teams[2]; /* by cr_side; only with a room */
    cr_text players[CR_SEATS];
    const board_alert *alerts; /* by rising index, at most one for a call */
    int alert_count;
    const cr_text *comments;
    int comment_count;
} board_details;

/* The round has defaults for what the file leaves out, so the other fields say what it gives. */
typedef struct {
    int number;            /* or BOARD_UNKNOWN, as are the other ints */
    cr_seat dealer;        /* or CR_NO_SEAT */
    int vulnerability;     /* a cr_vulnerability */
    int claim;             /* declarer's tricks in all, where the play is incomplete */
    cr_bridge_round round; /* the deal, the calls or else the contract, and the cards: all legal */
    board_details details;
} file_board;

#endif
