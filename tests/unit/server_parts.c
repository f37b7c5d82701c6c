/* The parts of the server that need no socket. */
#include <stdio.h>
#include <stdlib.h>

#include "http/budget.h"
#include "http/pages.h"
#include "support/json.h"
#include "version.h"

TEST(openapi_lists_exactly_the_route_table)
{
    char *rest = read_file("openapi.yaml");
    expect_part(rest, "\n  version: " CARDRULES_VERSION "\n");
    const char *path = NULL;
    size_t posts = 0;
    size_t gets = 0;
    for (const char *line; (line = strsep(&rest, "\n"));) {
        if (strncmp(line, "  /", 3) == 0) path = format("%.*s", (int)strlen(line) - 3, line + 2);
        if (path && strcmp(line, "    post:") == 0) {
            ck_assert_msg(api_find_route(path), "no route for POST %s", path);
            posts++;
        }
        if (path && strcmp(line, "    get:") == 0) {
            ck_assert_msg(http_find_page(path), "no page for GET %s", path);
            gets++;
        }
    }
    ck_assert_uint_eq(posts, api_route_count);
    ck_assert_uint_eq(gets, http_page_count);
}

TEST(large_bodies_cannot_take_the_room_of_small_ones)
{
    http_budget budget;
    http_budget_init(&budget, 1 << 20);
    size_t held[256] = {0};
    int count = 0;
    while (http_budget_hold(&budget, &held[count], 1 << 20)) count++;
    ck_assert_int_eq(count, 56);
    while (http_budget_hold(&budget, &held[count], 128 << 10)) count++;
    ck_assert_int_eq(count, 56 + 64);
    ck_assert(http_budget_hold(&budget, &held[count], 4096));
    for (; count >= 0; count--) http_budget_hold(&budget, &held[count], 0);
    ck_assert_uint_eq(budget.used, 0);
}
