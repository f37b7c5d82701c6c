/* The trained network. The build spells weights.bin as a list of numbers. It checks
 * the file's size here, and tests/unit/trainers.c checks its header. */
#include "bots/doudizhu/network.h"

typedef struct {
    cr_weights_header header;
    ddz_network weights;
} weights_file;

static const union {
    _Alignas(64) unsigned char bytes[sizeof(weights_file)];
    weights_file file;
} embedded = {{
#include <weights/bots/doudizhu/weights.inc>
}};

_Static_assert(WEIGHTS_SIZE == sizeof(weights_file),
               "weights.bin has another shape; run `make train adopt-weights`");

const cr_weights_header *const ddz_trained_header = &embedded.file.header;
const ddz_network *const ddz_trained_network = &embedded.file.weights;
