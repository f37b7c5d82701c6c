#include "solvers/bridge/weights.h"

static const union {
    uint8_t bytes[sizeof(dd_weights)];
    dd_weights weights;
} fitted = {{
#include <weights/solvers/bridge/weights.inc>
}};

_Static_assert(WEIGHTS_SIZE == sizeof(dd_weights),
               "weights.bin is for other tables; run `make train-ordering adopt-ordering`");

const dd_weights *const dd_fitted_weights = &fitted.weights;
