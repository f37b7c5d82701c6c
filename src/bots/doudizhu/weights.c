/* The trained network. The build spells weights.bin as a list of numbers. */
#include "bots/doudizhu/network.h"

static const union {
    _Alignas(64) unsigned char bytes[sizeof(ddz_network)];
    ddz_network network;
} weights = {{
#include <weights/bots/doudizhu/weights.inc>
}};

_Static_assert(WEIGHTS_SIZE == sizeof(ddz_network), "the layout has changed; run `make train`");

const ddz_network *const ddz_trained_network = &weights.network;
