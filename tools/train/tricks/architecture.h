/* Identifies the trick estimator's features and shape, which a file of weights must match. */
#ifndef CARDRULES_TRAIN_TRICKS_ARCHITECTURE_H
#define CARDRULES_TRAIN_TRICKS_ARCHITECTURE_H

#include "base/weights_header.h"

/* The header for weights that are trained with today's code. */
cr_weights_header tricks_header(void);

#endif
