#include "api/random.h"

/* Above this, JSON numbers are not exact in most languages. */
#define HIGHEST_SEED ((INT64_C(1) << 53) - 1)

uint64_t api_read_seed(api_value body)
{
    return (uint64_t)api_integer(api_field(body, "seed"), 0, HIGHEST_SEED, 0);
}

cr_random api_read_random(api_value body)
{
    api_value seed = api_field(body, "seed");
    if (!api_present(seed)) return cr_random_from(body.call->host->entropy);
    if (cJSON_GetNumberValue(seed.json) == 0)
        api_fail(seed, API_INVALID_VALUE,
                 "\"seed\" cannot be 0, which many clients send for a field that was never set; "
                 "leave it out or send null for a random deal, or send 1 or more to repeat one");
    return cr_random_seeded((uint64_t)api_integer(seed, 1, HIGHEST_SEED, 1));
}

void api_check_random(api_call *call, const cr_random *random)
{
    if (random->has_failed)
        api_fail(api_whole(call), API_INTERNAL_ERROR,
                 "the system gave no random numbers, so nothing was dealt; try again, or send a "
                 "\"seed\"");
}
