/* What the server and its solver program say to each other: one question and one answer, as raw
 * structs on a socket. Both programs come from one build. */
#ifndef CARDRULES_DDS_PROTOCOL_H
#define CARDRULES_DDS_PROTOCOL_H

#include "cardrules/bridge.h"

typedef enum { DDS_CARDS, DDS_TABLE } dds_task;

/* Always a position that the referee has accepted. */
typedef struct {
    dds_task task;
    cr_bridge_cards hands[CR_SEATS]; /* DDS_CARDS: still held. DDS_TABLE: as dealt. */
    cr_seat dealer;                  /* DDS_TABLE */
    cr_vulnerability vulnerability;  /* DDS_TABLE */
    cr_suit strain;                  /* DDS_CARDS, as are the rest */
    cr_seat leader;
    cr_bridge_card trick[3];
    uint8_t trick_size;
} dds_question;

typedef struct {
    uint8_t tricks[64];            /* DDS_CARDS, by card: still to come for the side on turn */
    uint8_t makeable[CR_SEATS][5]; /* DDS_TABLE, as are the rest: by declarer and strain */
    int par_score;                 /* North-South's */
    struct {
        uint8_t declarers; /* a bit for each seat; none where this bid is no par contract */
        uint8_t sacrifice;
    } par[CR_BRIDGE_CALLS];
} dds_answer;

#endif
