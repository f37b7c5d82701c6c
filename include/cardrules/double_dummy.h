/* Questions for a double-dummy solver, which the host supplies. Questions and answers hold no
 * pointers, so a solver in another process can take them as they are. */
#ifndef CARDRULES_DOUBLE_DUMMY_H
#define CARDRULES_DOUBLE_DUMMY_H

#include "cardrules/bridge.h"
#include "cardrules/stop.h"

typedef enum {
    CR_DD_CARDS,  /* the value of each legal card */
    CR_DD_PLAY,   /* declarer's total after each card played */
    CR_DD_STRAIN, /* one strain of the table of makeable tricks */
    CR_DD_PAR,    /* par, from the finished table */
} cr_dd_task;

/* Always a position that the referee has accepted. */
typedef struct {
    cr_bridge_cards hands[CR_SEATS]; /* as dealt; for CR_DD_CARDS, still held */
    cr_dd_task task;
    cr_suit strain;

    /* CR_DD_CARDS has the unfinished trick, and CR_DD_PLAY the whole play. */
    cr_seat leader;
    cr_bridge_card play[CR_BRIDGE_DECK];
    uint8_t play_count;

    /* CR_DD_PAR */
    cr_seat dealer;
    cr_vulnerability vulnerability;
    uint8_t makeable[CR_SEATS][5];
} cr_dd_question;

typedef struct {
    bool is_answered;
    uint8_t tricks[64]; /* CR_DD_CARDS, by card: still to come for the side on turn */
    uint8_t totals[CR_BRIDGE_DECK + 1]; /* CR_DD_PLAY: declarer's, by the number of cards played */
    uint8_t makeable[CR_SEATS][5]; /* by declarer and strain: one for CR_DD_STRAIN, all for PAR */
    int par_score;                 /* CR_DD_PAR, as is the rest: North-South's */
    struct {
        uint8_t declarers; /* a bit for each seat; none where this bid is no par contract */
        uint8_t sacrifice;
    } par[CR_BRIDGE_CALLS];
} cr_dd_answer;

typedef enum { CR_DD_ANSWERED, CR_DD_STOPPED, CR_DD_NO_ROOM, CR_DD_FAILED } cr_dd_status;

typedef struct {
    /* NULL where there is no solver. It gets the answers cleared, starts the questions in order,
     * and may work on several at once. */
    cr_dd_status (*ask)(void *context, const cr_dd_question *questions, int count, cr_stop stop,
                        cr_dd_answer *answers);
    void *context;
} cr_dd_solver;

/* Writes a question about a round in which every hand is known. The caller adds the strain for
 * CR_DD_STRAIN, and the table for CR_DD_PAR. */
void cr_dd_write_question(cr_dd_question *question, cr_dd_task task, const cr_bridge_round *round);

/* Whatever the status, each answer that `is_answered` is valid. */
cr_dd_status cr_dd_ask(cr_dd_solver solver, const cr_dd_question *questions, int count,
                       cr_stop stop, cr_dd_answer *answers);

/* Gives an answer to CR_DD_PAR and, unless `play` is NULL, one to CR_DD_PLAY. */
cr_dd_status cr_dd_analyze(cr_dd_solver solver, const cr_bridge_round *round, cr_stop stop,
                           cr_dd_answer *par, cr_dd_answer *play);

/* From an answer to CR_DD_CARDS: the tricks that the side on turn ends with after a legal card. */
int cr_dd_total_tricks(const cr_dd_answer *answer, const cr_bridge_round *round,
                       cr_bridge_card card);

/* From the same: the legal card that takes the most tricks, and the first in `order` of equals. */
cr_bridge_card cr_dd_best_card(const cr_dd_answer *answer, const cr_bridge_round *round,
                               cr_bridge_order order);

/* From the same: the lowest in rank of the best cards, and the lowest suit of equals. */
cr_bridge_card cr_dd_suggested_card(const cr_dd_answer *answer, const cr_bridge_round *round);

/* From an answer to CR_DD_PAR: a par bid as it is played, so doubled if it is a sacrifice. */
cr_bridge_contract cr_dd_par_contract(const cr_dd_answer *answer, cr_bridge_call bid);

/* From the same: a par bid's overtricks, or its undertricks as a negative number. */
int cr_dd_par_result(const cr_dd_answer *answer, cr_bridge_call bid);

/* From an answer to CR_DD_PLAY: the tricks that a card, counted from 0, cost the side of `seat`. */
int cr_dd_card_cost(const cr_dd_answer *answer, const cr_bridge_round *round, int index,
                    cr_seat seat);

#endif
