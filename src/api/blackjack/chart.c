/* POST /blackjack/chart */
#include "solvers/blackjack/chart.h"
#include "api/blackjack/fields.h"
#include "api/handlers.h"

static void put_cells(api_node row, const char *key, const cr_action *cells)
{
    api_node list = api_put_array(row, key);
    for (int column = 0; column < CR_CHART_COLUMNS; column++)
        api_put_string(list, NULL, blackjack_actions[cells[column]]);
}

static void put_chart(api_node reply, const cr_chart *chart)
{
    api_put_real(reply, "edge", chart->edge);
    api_node upcards = api_put_array(reply, "upcards");
    for (api_names name = NAMES("2", "3", "4", "5", "6", "7", "8", "9", "10", "A"); *name; name++)
        api_put_string(upcards, NULL, *name);
    api_node rows = api_put_array(reply, "rows");
    for (const cr_chart_row *row = chart->rows; row < chart->rows + CR_CHART_ROWS; row++) {
        api_node node = api_put_object(rows, NULL);
        api_put_string(node, "kind", NAMES("hard", "soft", "pair")[row->kind]);
        api_put_integer(node, "value", row->value);
        put_cells(node, "actions", row->actions);
        put_cells(node, "otherwise", row->otherwise);
    }
}

static void put_side_bet_edges(api_node reply, const cr_blackjack_rules *rules, const cr_shoe *shoe)
{
    if (cr_shoe_size(shoe) < rules->decks * CR_BLACKJACK_PACK) {
        api_put_null(reply, "side_bet_edges");
        return;
    }
    api_node edges = api_put_object(reply, "side_bet_edges");
    for (cr_side_bet bet = CR_PERFECT_PAIRS; bet < CR_SIDE_BETS; bet++)
        api_put_real(edges, blackjack_side_bets[bet], cr_side_bet_edge(rules, bet));
}

void api_blackjack_chart(api_call *call)
{
    api_value body = api_body(call, NAMES("rules", "seen"));
    cr_blackjack_rules rules = blackjack_read_rules(body);
    cr_shoe shoe = cr_shoe_full(rules.decks);
    api_value seen = api_field(body, "seen");
    blackjack_read_seen(seen, &rules, &shoe);
    int unseen = cr_shoe_size(&shoe);
    if (unseen < CR_CHART_FEWEST_CARDS)
        api_fail(seen, API_DECK_EXHAUSTED,
                 "only %d cards are unseen, and a chart needs %d; shuffle, or raise \"decks\"",
                 unseen, CR_CHART_FEWEST_CARDS);
    blackjack_require_shoe(seen, cr_chart_check(&shoe));
    if (!api_may_take(call, API_MILLISECONDS)) return;

    cr_chart chart;
    if (!cr_blackjack_chart(&rules, &shoe, &chart)) {
        api_fail_for_memory(call);
        return;
    }
    api_node reply = api_reply_object(call);
    put_chart(reply, &chart);
    put_side_bet_edges(reply, &rules, &shoe);
    api_put_integer(reply, "running_count", cr_shoe_running_count(&shoe));
    api_put_real(reply, "true_count",
                 (double)(cr_shoe_running_count(&shoe) * CR_BLACKJACK_PACK) / unseen);
}
