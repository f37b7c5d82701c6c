/* Random deals, labelled with their double-dummy tricks. Solving them is nearly all of the cost of
 * training, so they are kept in a file. */
#ifndef CARDRULES_TRAIN_TRICKS_LABELS_H
#define CARDRULES_TRAIN_TRICKS_LABELS_H

#include "rules/bridge/bridge.h"

enum { STRAINS = CR_NO_SUIT + 1 };

typedef struct {
    cr_bridge_cards hands[CR_SEATS];
    uint8_t tricks[STRAINS][CR_SEATS]; /* by declarer */
    uint8_t padding[4];
} labelled_deal;

/* Fills in a seed's first `count` deals. It reads those that the file has, and solves and writes
 * the rest. Returns false, with errno set, if the file cannot be written or memory runs out. */
bool label_deals(const char *path, uint64_t seed, labelled_deal *deals, int count);

#endif
