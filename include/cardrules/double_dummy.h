/* Questions for a double-dummy solver, which the host supplies. Questions and answers hold no
 * pointers, so a solver in another process can take them as they are. */
#ifndef CARDRULES_DOUBLE_DUMMY_H
#define CARDRULES_DOUBLE_DUMMY_H

#include "cardrules/bridge.h"
#include "cardrules/stop.h"

typedef enum { CR_DD_CARDS, CR_DD_TABLE, CR_DD_PLAY } cr_dd_task;

/* Always a position that the referee has accepted. */
typedef struct {
    cr_dd_task task;
    cr_bridge_cards hands[CR_SEATS]; /* CR_DD_CARDS: still held. CR_DD_TABLE: as dealt. */
    cr_seat dealer;                  /* CR_DD_TABLE */
    cr_vulnerability vulnerability;  /* CR_DD_TABLE */
    cr_suit strain;                  /* CR_DD_CARDS, as are the rest */
    cr_seat leader;
    cr_bridge_card play[CR_BRIDGE_DECK]; /* from `leader` on: the open trick, or the whole play */
    uint8_t play_count;
} cr_dd_question;

typedef struct {
    uint8_t tricks[64]; /* CR_DD_CARDS, by card: still to come for the side on turn */
    uint8_t totals[CR_BRIDGE_DECK + 1]; /* CR_DD_PLAY: declarer's, by the number of cards played */
    uint8_t makeable[CR_SEATS][5];      /* CR_DD_TABLE, as are the rest: by declarer and strain */
    int par_score;                      /* North-South's */
    struct {
        uint8_t declarers; /* a bit for each seat; none where this bid is no par contract */
        uint8_t sacrifice;
    } par[CR_BRIDGE_CALLS];
} cr_dd_answer;

typedef enum { CR_DD_ANSWERED, CR_DD_STOPPED, CR_DD_NO_ROOM, CR_DD_FAILED } cr_dd_status;

typedef struct {
    /* NULL where there is no solver. */
    cr_dd_status (*ask)(void *context, const cr_dd_question *question, cr_stop stop,
                        cr_dd_answer *answer);
    void *context;
} cr_dd_solver;

/* Asks about a round in which every hand is known. */
cr_dd_status cr_dd_ask(cr_dd_solver solver, cr_dd_task task, const cr_bridge_round *round,
                       cr_stop stop, cr_dd_answer *answer);

/* From an answer to CR_DD_CARDS: the tricks that the side on turn ends with after a legal card. */
int cr_dd_total_tricks(const cr_dd_answer *answer, const cr_bridge_round *round,
                       cr_bridge_card card);

/* From the same: the legal card that takes the most tricks, and the first in `order` of equals. */
cr_bridge_card cr_dd_best_card(const cr_dd_answer *answer, const cr_bridge_round *round,
                               cr_bridge_order order);

/* From the same: the lowest in rank of the best cards, and the lowest suit of equals. */
cr_bridge_card cr_dd_suggested_card(const cr_dd_answer *answer, const cr_bridge_round *round);

/* From an answer to CR_DD_TABLE: a par bid as it is played, so doubled if it is a sacrifice. */
cr_bridge_contract cr_dd_par_contract(const cr_dd_answer *answer, cr_bridge_call bid);

/* From the same: a par bid's overtricks, or its undertricks as a negative number. */
int cr_dd_par_result(const cr_dd_answer *answer, cr_bridge_call bid);

/* From an answer to CR_DD_PLAY: the tricks that a card, counted from 0, cost the side of `seat`. */
int cr_dd_card_cost(const cr_dd_answer *answer, const cr_bridge_round *round, int index,
                    cr_seat seat);

#endif
