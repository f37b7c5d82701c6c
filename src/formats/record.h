/* One game of a file, as the file tells it, contradictions and all. The PBN and LIN readers fill
 * records, and the referee makes a board of each. */
#ifndef CARDRULES_FORMATS_RECORD_H
#define CARDRULES_FORMATS_RECORD_H

#include "formats/deal.h"
#include "formats/problems.h"
#include "formats/store.h"

enum { IMPORT_UNKNOWN_CARD = 0 };

/* Calls or cards, as far as they could be read. */
typedef struct {
    int line;    /* where they start; 0 where the record has none */
    bool broken; /* something unreadable has been reported, so they are left out */
    int count;
    uint8_t moves[CR_LONGEST_AUCTION];
    int lines[CR_LONGEST_AUCTION];
} import_moves;

typedef struct {
    import_problems *problems;
    import_store *store; /* holds its alerts and comments */
    int line;            /* of its first part; 0 while it is empty */
    int board;           /* or BOARD_UNKNOWN, as are `vulnerability` and `result` */
    cr_seat dealer;
    int vulnerability;
    int deal_line;
    bool has_valid_deal;
    cr_bridge_deal deal;

    /* What the record says of the outcome, which its auction and play must agree with. */
    bool has_contract;
    cr_bridge_contract contract; /* its declarer may be known without the rest */
    int contract_line;
    int result; /* declarer's tricks, unless they are `result_side`'s */
    bool result_is_of_side;
    cr_side result_side;
    int result_line;

    import_moves auction;
    cr_seat first_caller;
    import_moves play;
    cr_seat first_column;    /* where `play` is rows of four by seat; else it is in order of play */
    bool play_is_unfinished; /* it is to go on, so `result` is no claim */

    board_details details; /* but for the lists */
    bool has_traveller;    /* whose rows stand for its own result */
} import_record;

void import_record_start(import_record *record, import_problems *problems, import_store *store);

/* The text trimmed, and empty where it is "?". */
cr_text import_known_text(cr_text text);

/* Every record that inherits a value reads it again, so a long one is cut short. */
cr_text import_shorten_inherited(cr_text value);

/* Seats the teams by the record's room: the home team is North-South in the open one. */
void import_seat_teams(import_record *record, cr_text home, cr_text visitors);

/* Alerts the last call. Its first explanation stands. */
void import_add_alert(import_record *record, cr_text text);

void import_add_comment(import_record *record, cr_text text);

/* Takes note of the deal that a reader has put in the record. */
void import_check_deal(import_record *record, int line, deal_verdict verdict);

void import_add_move(import_record *record, import_moves *moves, int line, uint8_t move);

/* Whether the calls so far end in the passes that close an auction. */
bool import_auction_has_ended(const import_record *record);

/* Reports the first word among calls or cards that is none. */
void import_refuse_move(import_record *record, import_moves *moves, int line, cr_text word);

/* Leaves out calls or cards for a `reason` that follows the quoted word. */
void import_refuse_moves(import_record *record, import_moves *moves, int line, cr_text word,
                         const char *reason);

/* Reports that `value` is not a valid `what`, such as "board number". */
void import_refuse_value(import_record *record, int line, const char *what, cr_text value);

#endif
