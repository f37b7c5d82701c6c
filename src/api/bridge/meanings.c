#include "api/bridge/meanings.h"

bid_conventions bridge_read_conventions(api_value body)
{
    const bid_conventions both_keycards = 1U << BID_KEYCARD_1430 | 1U << BID_KEYCARD_3014;
    api_value list = api_field(body, "conventions");
    bid_conventions conventions = 0;
    api_array_size(list);
    API_EACH (item, list) {
        conventions |= 1U << api_choice(item, NAMES(BID_CONVENTION_NAMES), 0);
        if ((conventions & both_keycards) == both_keycards)
            api_fail(item, API_INVALID_VALUE,
                     "keycard_1430 and keycard_3014 are two ways to answer 4NT; send one of them");
    }
    return conventions;
}

static void put_range(api_node parent, const char *key, bid_range range)
{
    api_put_integers(parent, key, (int[]){range.least, range.most}, 2);
}

void bridge_put_meaning(api_node parent, const char *key, const bid_meaning *meaning)
{
    if (!meaning) {
        api_put_null(parent, key);
        return;
    }
    api_node node = api_put_object(parent, key);
    cr_buffer *text = api_scratch_buffer(parent.call);
    bid_describe(meaning, text);
    api_put_text(node, "text", (cr_text){text->bytes, text->size});
    put_range(node, "hcp", meaning->shows.hcp);
    for (int suit = CR_SPADES; suit >= CR_CLUBS; suit--)
        put_range(node, NAMES("clubs", "diamonds", "hearts", "spades")[suit],
                  meaning->shows.suits[suit]);
    api_put_boolean(node, "forcing", meaning->is_forcing);
    api_put_boolean(node, "alert", meaning->needs_alert);
}

void bridge_put_explanations(api_node reply, const cr_bridge_round *round,
                             bid_conventions conventions)
{
    bid_auction auction;
    bid_meaning meaning;
    bid_start(&auction, round->dealer, round->vulnerability);
    auction.conventions = conventions;
    api_node meanings = api_put_array(reply, "meanings");
    for (int i = 0; i < round->call_count; i++)
        bridge_put_meaning(meanings, NULL,
                           bid_infer(&auction, round->calls[i], &meaning) ? &meaning : NULL);

    api_node options = api_put_array(reply, "options");
    for (cr_bridge_call call = CR_CALL_PASS; call < CR_BRIDGE_CALLS; call++) {
        if (!cr_bridge_may_call(round, call)) continue;
        api_node option = api_put_object(options, NULL);
        api_put_string(option, "call", cr_bridge_call_name(call));
        bridge_put_meaning(option, "meaning",
                           bid_explain(&auction, call, &meaning) ? &meaning : NULL);
    }
}

/* Inferring takes 10 to 30 microseconds a call. Explaining the calls costs three times that again,
 * and the options about a millisecond. */
api_time_class bridge_time_class_of_auction(const cr_bridge_round *round, bool explains)
{
    enum { SHORT_AUCTION = 16, LONG_AUCTION = 48 };
    if (round->call_count > LONG_AUCTION) return API_TENS_OF_MS;
    return explains || round->call_count > SHORT_AUCTION ? API_MILLISECONDS : API_MICROSECONDS;
}
