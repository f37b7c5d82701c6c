/* Hands as text: the PBN deal string, which requests use too, and the holdings that LIN shares. */
#ifndef CARDRULES_FORMATS_DEAL_H
#define CARDRULES_FORMATS_DEAL_H

#include "base/buffer.h"
#include "rules/bridge/bridge.h"

typedef enum {
    DEAL_VALID,
    DEAL_BAD_FORM,
    DEAL_BAD_RANK,
    DEAL_CARD_TWICE,
    DEAL_WRONG_COUNT,
} deal_fault;

typedef struct {
    deal_fault fault;
    cr_seat seat;        /* the hand at fault, but for DEAL_BAD_FORM */
    cr_bridge_card card; /* for DEAL_CARD_TWICE */
} deal_verdict;

/* Adds the ranks at the front of the text, such as "AKT2", to one suit of a hand. */
deal_verdict deal_take_holding(cr_text *text, cr_bridge_deal *deal, cr_seat seat, cr_suit suit);

/* Checks that each known hand has from `fewest` to 13 cards. */
deal_verdict deal_check_hands(const cr_bridge_deal *deal, int fewest);

/* Reads a PBN deal string: the first seat, a colon, and four hands clockwise. */
deal_verdict deal_parse(cr_text text, int fewest, cr_bridge_deal *deal);

/* The same for whole hands as files have them: with suit letters ("SAK4.HKQ7…"), with one dot too
 * many after a void, or with "..." for a hand that is unknown. */
deal_verdict deal_parse_loosely(cr_text text, cr_bridge_deal *deal);

/* Writes the ranks of one suit of a hand, highest first. */
void deal_write_holding(cr_buffer *out, cr_bridge_cards hand, cr_suit suit);

/* Each writes a PBN deal string, from `first` or from North. */
void deal_write_from(cr_buffer *out, const cr_bridge_deal *deal, cr_seat first);
void deal_write(cr_buffer *out, const cr_bridge_deal *deal);

typedef struct {
    char string[160];
} deal_message;

/* What is wrong with a deal, for a message. */
deal_message deal_describe_fault(deal_verdict verdict, const cr_bridge_deal *deal);

#endif
