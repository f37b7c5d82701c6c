/* POST /bridge/deal */
#include "formats/deal.h"

#include <limits.h>

#include "api/bridge/fields.h"
#include "api/handlers.h"
#include "api/random.h"
#include "rules/bridge/practice.h"

enum { MOST_BOARDS = 1000, QUICK_BOARDS = 100 };

/* The fields of a condition, in the order of CR_MEASURES: four suit lengths, then points. */
#define MEASURE_NAMES "clubs", "diamonds", "hearts", "spades", "hcp"

static void read_range(api_value pair, cr_range *range)
{
    if (!api_present(pair)) return;
    if (!cJSON_IsArray(pair.json) || cJSON_GetArraySize(pair.json) != 2) {
        api_fail(pair, API_INVALID_VALUE, "\"%s\" must be two numbers, [least, most]", pair.name);
        return;
    }
    int highest = range->most;
    range->least = (int)api_integer(api_child(pair, pair.json->child), 0, highest, 0);
    range->most = (int)api_integer(api_child(pair, pair.json->child->next), 0, highest, highest);
    if (range->least > range->most)
        api_fail(pair, API_INVALID_VALUE, "\"%s\" is [least, most], and %d is above %d; swap them",
                 pair.name, range->least, range->most);
}

static void read_ranges(api_value object, cr_range *ranges)
{
    for (int measure = 0; measure < CR_MEASURES; measure++)
        read_range(api_field(object, NAMES(MEASURE_NAMES)[measure]), &ranges[measure]);
}

static void read_seat(api_value given, cr_seat seat, cr_conditions *conditions)
{
    given = api_object(given, NAMES(MEASURE_NAMES, "balanced", "holds"));
    read_ranges(given, conditions->seats[seat]);
    api_value balanced = api_field(given, "balanced");
    if (api_present(balanced))
        conditions->balance[seat] = api_boolean(balanced, true) ? CR_BALANCED : CR_UNBALANCED;

    api_value list = api_field(given, "holds");
    cr_bridge_cards *holds = conditions->holds;
    api_card_reader reader = api_cards_open(list, CR_BRIDGE);
    for (api_card read; api_cards_next(&reader, &read);) {
        cr_bridge_card card = bridge_card(&read);
        if ((holds[0] | holds[1] | holds[2] | holds[3]) & cr_bridge_only(card))
            api_fail(api_card_place(list, &read), API_DUPLICATE_CARD,
                     "%s is held twice; give it to one seat, once", cr_bridge_card_name(card));
        holds[seat] |= cr_bridge_only(card);
    }
}

static cr_conditions read_conditions(api_value where)
{
    cr_conditions conditions = cr_conditions_any();
    if (!cJSON_IsObject(where.json))
        api_fail_expected(where, "an object with conditions for seats, NS and EW");
    unsigned named = 0;
    API_EACH (given, where) {
        cr_seat seat = cr_seat_parse(cr_text_of(given.name));
        int side = cr_text_index(cr_text_of(given.name), NAMES("NS", "EW"));
        unsigned bit = 1U << (side < 0 ? (int)seat : CR_SEATS + side);
        if (side < 0 && seat == CR_NO_SEAT)
            api_fail(given, API_UNKNOWN_FIELD,
                     "there is no field %s here; the fields are N, E, S, W, NS, EW",
                     CR_QUOTE(cr_text_of(given.name)));
        else if (named & bit)
            api_fail(given, API_INVALID_VALUE, "%s is given twice; send it once",
                     CR_QUOTE(cr_text_of(given.name)));
        else if (side >= 0 && !cJSON_IsNull(given.json))
            read_ranges(api_object(given, NAMES(MEASURE_NAMES)), conditions.sides[side]);
        else if (!cJSON_IsNull(given.json))
            read_seat(given, seat, &conditions);
        named |= bit;
    }
    if (api_present(where) && !api_failed(where.call) && cr_conditions_conflict(&conditions))
        api_fail(
            where, API_INVALID_VALUE,
            "no deal meets these conditions: a hand has 13 cards and at most 37 points, a suit "
            "has 13 cards, and the pack has 40 points; loosen them");
    return conditions;
}

static void put_board(api_node list, int board, const cr_bridge_deal *deal)
{
    api_node node = api_put_object(list, NULL);
    api_put_integer(node, "board", board);
    api_put_string(node, "dealer", cr_seat_name(cr_bridge_board_dealer(board)));
    api_put_string(node, "vulnerable", cr_vulnerability_name(cr_bridge_board_vulnerability(board)));
    cr_buffer *pbn = api_scratch_buffer(list.call);
    deal_write(pbn, deal);
    api_put_text(node, "pbn", cr_buffer_text(pbn));
}

/* How rare the conditions are shows only by trying deals. So the search starts as quick work, and
 * is deferred, to start again, whenever it outgrows its time class. */
typedef struct {
    api_call *call;
    int64_t tries;
} deal_search;

static bool must_stop(void *context)
{
    enum { FEW_TRIES = 40000, MANY_TRIES = 500000 }; /* ten million take about a second */
    const deal_search *search = context;
    api_time_class time_class = search->tries > FEW_TRIES ? API_TENS_OF_MS : API_MILLISECONDS;
    return cr_should_stop(search->call->host->stop) ||
           !api_may_take(search->call, search->tries > MANY_TRIES ? API_SECONDS : time_class);
}

void api_bridge_deal(api_call *call)
{
    api_value body = api_body(call, NAMES("seed", "count", "board", "where"));
    cr_random random = api_read_random(body);
    int count = (int)api_integer(api_field(body, "count"), 1, MOST_BOARDS, 1);
    int first = (int)api_integer(api_field(body, "board"), 1, INT_MAX - count + 1, 1);
    api_value where = api_field(body, "where");
    cr_conditions conditions = read_conditions(where);
    bool is_quick = count <= QUICK_BOARDS && !api_present(where);
    if (!api_may_take(call, is_quick ? API_MICROSECONDS : API_MILLISECONDS)) return;

    api_node boards = api_put_array(api_reply_object(call), "boards");
    deal_search search = {.call = call};
    cr_stop stop = {must_stop, &search};
    for (int dealt = 0; dealt < count && !api_failed(call); dealt++) {
        cr_bridge_deal deal = {0};
        if (!api_present(where)) {
            deal = cr_bridge_shuffle(&random);
        } else if (!cr_bridge_deal_where(&conditions, &random, stop, &deal, &search.tries) &&
                   !random.has_failed) {
            if (call->deferred_to) return;
            api_fail(where, API_TOO_HARD,
                     "only %d of %lld deals met the conditions; loosen them, name honours in "
                     "\"holds\", or ask for fewer boards",
                     dealt, (long long)search.tries);
        }
        api_check_random(call, &random);
        put_board(boards, first + dealt, &deal);
    }
}
