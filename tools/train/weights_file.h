/* What the trainers need to write a file of weights with its header. */
#ifndef CARDRULES_TRAIN_WEIGHTS_FILE_H
#define CARDRULES_TRAIN_WEIGHTS_FILE_H

#include <stdio.h>

#include "base/random.h"
#include "base/weights_header.h"

/* Adds a number to a hash. The order of the numbers matters. */
static inline uint64_t hash_add(uint64_t hash, uint64_t number)
{
    uint64_t state = cr_splitmix(&hash) + number;
    return cr_splitmix(&state);
}

static inline cr_weights_header weights_header(uint32_t version, uint64_t hash)
{
    return (cr_weights_header){.magic = {'C', 'R', 'W', 'T'}, .version = version, .hash = hash};
}

/* Returns false, with errno set, if the file could not be written. */
static inline bool save_weights(const char *path, const cr_weights_header *header,
                                const void *weights, size_t size)
{
    FILE *file = fopen(path, "wbe");
    if (!file) return false;
    bool is_written =
        fwrite(header, sizeof *header, 1, file) == 1 && fwrite(weights, size, 1, file) == 1;
    return fclose(file) == 0 && is_written;
}

#endif
