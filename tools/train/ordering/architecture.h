/* Identifies the move ordering's features and tables, which a file of weights must match. */
#ifndef CARDRULES_TRAIN_ORDERING_ARCHITECTURE_H
#define CARDRULES_TRAIN_ORDERING_ARCHITECTURE_H

#include "base/weights_header.h"

/* The header for weights that are fitted with today's code. */
cr_weights_header ordering_header(void);

#endif
