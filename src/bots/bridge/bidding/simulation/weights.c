/* The trained trick estimator. The build spells weights.bin as a list of numbers. It checks the
 * file's size here, and tests/unit/tricks_trainer.c checks its header. */
#include "bots/bridge/bidding/simulation/estimator.h"

typedef struct {
    cr_weights_header header;
    bid_network network;
} weights_file;

enum { FILE_SIZE = sizeof(cr_weights_header) + sizeof(bid_network) };

static const union {
    unsigned char bytes[FILE_SIZE];
    weights_file file;
} embedded = {{
#include <weights/bots/bridge/bidding/simulation/weights.inc>
}};

_Static_assert(WEIGHTS_SIZE == FILE_SIZE,
               "weights.bin has another shape; run `make train-tricks adopt-tricks`");

const cr_weights_header *const bid_trained_header = &embedded.file.header;
const bid_network *const bid_trained_network = &embedded.file.network;
