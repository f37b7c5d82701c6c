/* The randomness of the deal routes. */
#ifndef CARDRULES_API_RANDOM_H
#define CARDRULES_API_RANDOM_H

#include "api/read.h"
#include "base/random.h"

/* A bot's `seed`, which is 0 by default. */
uint64_t api_read_seed(api_value body);

/* Seeded if the body has a `seed`, which must not be 0, and otherwise from the host's entropy. */
cr_random api_read_random(api_value body);

/* After the last shuffle: fails the call if the entropy ran out. */
void api_check_random(api_call *call, const cr_random *random);

#endif
