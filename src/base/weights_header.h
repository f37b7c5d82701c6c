/* The start of a file of trained weights. It says which code the numbers after it were trained
 * for, since weights of the right size for other inputs would load, and give nonsense. */
#ifndef CARDRULES_BASE_WEIGHTS_HEADER_H
#define CARDRULES_BASE_WEIGHTS_HEADER_H

#include <stdint.h>

typedef struct {
    char magic[4];       /* "CRWT" */
    uint32_t version;    /* raised by hand, for a change of meaning that the hash cannot see */
    uint64_t hash;       /* of the inputs and the shape */
    uint8_t padding[48]; /* zeros, so that the weights start on a cache line */
} cr_weights_header;

#endif
