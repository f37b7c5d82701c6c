/* The fitted move ordering. The build spells weights.bin as a list of numbers. It checks
 * the file's size here, and tests/unit/trainers.c checks its header. */
#include "solvers/bridge/weights.h"

typedef struct {
    cr_weights_header header;
    dd_weights weights;
} weights_file;

static const union {
    _Alignas(64) unsigned char bytes[sizeof(weights_file)];
    weights_file file;
} embedded = {{
#include <weights/solvers/bridge/weights.inc>
}};

_Static_assert(WEIGHTS_SIZE == sizeof(weights_file),
               "weights.bin has another shape; run `make train-ordering adopt-ordering`");

const cr_weights_header *const dd_fitted_header = &embedded.file.header;
const dd_weights *const dd_fitted_weights = &embedded.file.weights;
