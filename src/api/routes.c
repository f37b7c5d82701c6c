/* The route table. A new route is a handler, a row here, and its part of openapi.yaml. */
#include <string.h>

#include "api/handlers.h"

const api_route api_routes[] = {
    {"/bridge/sort", api_bridge_sort, API_TAKES_JSON_OR_TEXT},
    {"/bridge/deal", api_bridge_deal, API_TAKES_JSON_OR_NOTHING},
    {"/bridge/score", api_bridge_score, API_TAKES_JSON},
    {"/bridge/round", api_bridge_round, API_TAKES_JSON},
    {"/bridge/bot", api_bridge_bot, API_TAKES_JSON},
    {"/bridge/import", api_bridge_import, API_TAKES_FILE},
    {"/bridge/export", api_bridge_export, API_TAKES_JSON},
    {"/bridge/solve", api_bridge_solve, API_TAKES_JSON},
    {"/bridge/analyze", api_bridge_analyze, API_TAKES_JSON},
    {"/blackjack/winners", api_blackjack_winners, API_TAKES_JSON},
    {"/blackjack/deal", api_blackjack_deal, API_TAKES_JSON_OR_NOTHING},
    {"/blackjack/round", api_blackjack_round, API_TAKES_JSON},
    {"/blackjack/advice", api_blackjack_advice, API_TAKES_JSON},
    {"/blackjack/chart", api_blackjack_chart, API_TAKES_JSON_OR_NOTHING},
    {"/doudizhu/hint", api_doudizhu_hint, API_TAKES_JSON_OR_TEXT},
    {"/doudizhu/check", api_doudizhu_check, API_TAKES_JSON},
    {"/doudizhu/deal", api_doudizhu_deal, API_TAKES_JSON_OR_NOTHING},
    {"/doudizhu/round", api_doudizhu_round, API_TAKES_JSON},
    {"/doudizhu/bot", api_doudizhu_bot, API_TAKES_JSON},
    {"/doudizhu/solve", api_doudizhu_solve, API_TAKES_JSON},
};

const size_t api_route_count = sizeof api_routes / sizeof api_routes[0];

const api_route *api_find_route(const char *path)
{
    for (size_t i = 0; i < api_route_count; i++)
        if (strcmp(api_routes[i].path, path) == 0) return &api_routes[i];
    return NULL;
}
