/* One game of a file, as the file tells it. The PBN and LIN readers fill records; referee.c
 * replays each, and record.c writes it as a board with its problems. */
#ifndef CARDRULES_API_BRIDGE_IMPORT_RECORD_H
#define CARDRULES_API_BRIDGE_IMPORT_RECORD_H

#include "api/bridge/fields.h"

typedef struct {
    api_node boards;
    api_node problems;
    int board_count;
    size_t problem_count;
    size_t problem_limit;   /* those beyond it are only counted */
    int unlisted_line;      /* of the first of those */
    int first_problem_line; /* 0 while there is no problem */
    char first_problem[320];
} import_reply;

enum { IMPORT_UNKNOWN = -1, IMPORT_UNKNOWN_CARD = 0 };

/* Calls or cards, as far as they could be read. */
typedef struct {
    int line;    /* where they start; 0 where the record has none */
    bool broken; /* something unreadable has been reported, so they are left out */
    int count;
    uint8_t moves[CR_LONGEST_AUCTION];
    int lines[CR_LONGEST_AUCTION];
} import_moves;

typedef struct {
    import_reply *reply;
    int line; /* of its first part; 0 while it is empty */
    int board;
    cr_seat dealer;
    int vulnerability;
    int deal_line;
    bool sound; /* the deal is */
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
    cr_seat first_column; /* where `play` is rows of four by seat; else it is in order of play */
} import_record;

void import_record_start(import_record *record, import_reply *reply);

/* Writes the board and the problems of a record that is not empty, and starts the next. */
void import_record_finish(import_record *record);

/* Replays a record with a sound deal into `round`, and reports what it leaves out. Returns whether
 * the record's result, which is now declarer's, is a claim. */
bool import_referee(import_record *record, cr_bridge_round *round);

void import_problem(import_reply *reply, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Ends the problems with the number of those that are not listed, if there are any. */
void import_close_problems(import_reply *reply);

/* Takes note of the deal that a reader has put in the record. */
void import_judge_deal(import_record *record, int line, cr_deal_verdict verdict);

void import_add_move(import_record *record, import_moves *moves, int line, uint8_t move);

/* Whether the calls so far end in the passes that close an auction. */
bool import_auction_has_ended(const import_record *record);

/* Reports the first word among calls or cards that is none. */
void import_refuse_move(import_record *record, import_moves *moves, int line, cr_text word);

/* Reports that `value` is no sound `what`, such as "board number". */
void import_refuse_value(import_record *record, int line, const char *what, cr_text value);

void import_read_pbn(import_reply *reply, cr_text text);
void import_read_lin(import_reply *reply, cr_text text);

#endif
