/* A flood of large uploads must not starve a game's small requests. So the smallest sizes are
 * free, being bounded by the number of connections, and the last eighth is kept for medium
 * ones. */
#include "server/http/budget.h"

enum {
    UNCHARGED_SIZE = 4 << 10,
    MEDIUM_SIZE = 128 << 10,
    DEFAULT_LIMIT = 64 << 20,
    MIN_BODIES = 8
};

void http_budget_init(http_budget *budget, size_t max_body, int memory_mib)
{
    budget->limit = 64 * max_body > DEFAULT_LIMIT ? 64 * max_body : DEFAULT_LIMIT;
    size_t quarter_mib = (size_t)memory_mib / 4;
    if (budget->limit >> 20 > quarter_mib) budget->limit = quarter_mib << 20;
    if (budget->limit < MIN_BODIES * max_body) budget->limit = MIN_BODIES * max_body;
    atomic_init(&budget->used, 0);
}

static size_t limit_for(const http_budget *budget, size_t size)
{
    return size > MEDIUM_SIZE ? budget->limit - budget->limit / 8 : budget->limit;
}

bool http_budget_could_ever_hold(const http_budget *budget, size_t size)
{
    return size <= limit_for(budget, size);
}

bool http_budget_hold(http_budget *budget, size_t *held, size_t size)
{
    if (size <= UNCHARGED_SIZE) size = 0;
    if (size < *held) atomic_fetch_sub(&budget->used, *held - size);
    if (size > *held) {
        size_t more = size - *held;
        size_t limit = limit_for(budget, size);
        size_t used = atomic_load(&budget->used);
        do {
            if (used + more > limit) return false;
        } while (!atomic_compare_exchange_weak(&budget->used, &used, used + more));
    }
    *held = size;
    return true;
}
