/* No route gives a hidden card away: with a seat as `viewer`, moving cards that the seat cannot see
 * changes nothing in the reply. The routes come from the route table, so a new one is covered. */
#include "rules/bridge/bridge.h"
#include "support/call.h"

enum { ROUNDS = 60, MOST_PILES = 4, SWAPS = 12 };

/* A round in progress, and the lists in it whose cards its viewer cannot see. */
typedef struct {
    const char *referee;
    cJSON *request;
    const char *viewer;
    cJSON *hidden[MOST_PILES];
    int hidden_count;
} sampled_round;

static const cJSON *any_of(const cJSON *list)
{
    return cJSON_GetArrayItem(list, random_below(cJSON_GetArraySize(list)));
}

static void add_copy(cJSON *request, const char *field, const cJSON *move)
{
    cJSON_AddItemToArray(json_at(request, field), cJSON_Duplicate(move, true));
}

static sampled_round sample_bridge(void)
{
    sampled_round round = {
        "/bridge/round",
        json_parse(with_double_quotes(
            "{'hands':{'N':[],'E':[],'S':[],'W':[]},'auction':['1C'],'play':[]}"))};
    uint8_t deck[CR_BRIDGE_DECK];
    for (int i = 0; i < CR_BRIDGE_DECK; i++)
        deck[i] = cr_bridge_card_of((cr_suit)(i / CR_BRIDGE_HAND), 2 + i % CR_BRIDGE_HAND);
    shuffle(deck, CR_BRIDGE_DECK);
    cJSON *hands = json_at(round.request, "hands");
    for (int i = 0; i < CR_BRIDGE_DECK; i++)
        cJSON_AddItemToArray(cJSON_GetArrayItem(hands, i % CR_SEATS),
                             cJSON_CreateString(cr_bridge_card_name(deck[i])));

    const cJSON *state = call_json(round.referee, round.request);
    for (int moves = random_below(45); moves > 0; moves--) {
        const cJSON *calls = json_at(state, "legal_calls");
        if (json_is(state, "phase", "auction"))
            add_copy(round.request, "auction", random_below(4) ? calls->child : any_of(calls));
        else
            add_copy(round.request, "play", any_of(json_at(state, "legal_cards")));
        state = call_json(round.referee, round.request);
    }
    round.viewer = random_below(2) ? json_at(state, "actor")->valuestring
                                   : cr_seat_name((cr_seat)random_below(CR_SEATS));
    bool dummy_is_down = json_at(round.request, "play/0") != NULL;
    for (cJSON *hand = hands->child; hand; hand = hand->next)
        if (strcmp(hand->string, round.viewer) != 0 &&
            !(dummy_is_down && json_is(state, "dummy", hand->string)))
            round.hidden[round.hidden_count++] = hand;
    return round;
}

static sampled_round sample_doudizhu(void)
{
    enum { DECK = 54, DEALT = 17, SEATS = 3 };
    const char *rules = random_below(2) ? "{}" : "{'wild':7,'doubling':'double'}";
    sampled_round round = {
        "/doudizhu/round",
        json_parse(with_double_quotes(
            format("{'players':[[],[],[]],'kitty':[],'bids':[],'doubles':[],'plays':[],'rules':%s}",
                   rules)))};
    uint8_t deck[DECK];
    for (int i = 0; i < DECK; i++) deck[i] = (uint8_t)(i < 53 ? 3 + i / 4 : 17);
    shuffle(deck, DECK);
    for (int i = 0; i < DECK; i++)
        cJSON_AddItemToArray(
            json_at(round.request, i < SEATS * DEALT ? format("players/%d", i / DEALT) : "kitty"),
            cJSON_CreateNumber(deck[i]));

    /* Nobody passes the bidding, and no hand is played out in so few moves. */
    const cJSON *state = call_json(round.referee, round.request);
    for (int moves = random_below(12); moves > 0; moves--) {
        if (json_at(state, "legal_bids/1"))
            add_copy(round.request, "bids", json_at(state, "legal_bids/1"));
        else if (json_at(state, "legal_doubles/0"))
            add_copy(round.request, "doubles", any_of(json_at(state, "legal_doubles")));
        else
            add_copy(round.request, "plays", any_of(json_at(state, "legal_plays")));
        state = call_json(round.referee, round.request);
    }
    int viewer = random_below(2) ? (int)json_integer(state, "turn") : random_below(SEATS);
    round.viewer = format("%d", viewer);
    for (int seat = 0; seat < SEATS; seat++)
        if (seat != viewer)
            round.hidden[round.hidden_count++] = json_at(round.request, format("players/%d", seat));
    if (cJSON_IsNull(json_at(state, "landlord")))
        round.hidden[round.hidden_count++] = json_at(round.request, "kitty");
    return round;
}

static void swap_items(cJSON *one, int here, cJSON *other, int there)
{
    cJSON *from_one = cJSON_DetachItemFromArray(one, here);
    cJSON_AddItemToArray(one, cJSON_DetachItemFromArray(other, there));
    cJSON_AddItemToArray(other, from_one);
}

/* Swaps cards between hidden lists, and takes back a swap that makes a past move illegal. */
static void redeal_hidden_cards(sampled_round *round)
{
    for (int i = 0; i < SWAPS; i++) {
        int first = random_below(round->hidden_count);
        cJSON *one = round->hidden[first];
        cJSON *other = round->hidden[(first + 1) % round->hidden_count];
        int size = cJSON_GetArraySize(one), other_size = cJSON_GetArraySize(other);
        swap_items(one, random_below(size), other, random_below(other_size));
        if (json_at(call_json(round->referee, round->request), "code"))
            swap_items(one, size - 1, other, other_size - 1);
    }
}

static api_reply ask(const api_route *route, const sampled_round *round)
{
    const char *body = until_end(cJSON_PrintUnformatted(round->request), cJSON_free);
    if (strcmp(route->path, "/bridge/export") == 0) body = format("{\"boards\":[%s]}", body);
    return call_with(format("%s?viewer=%s", route->path, round->viewer),
                     (api_request){.body = body});
}

static void expect_no_leak(const api_route *route)
{
    int answered = 0, changed = 0;
    for (int i = 0; i < ROUNDS; i++) {
        sampled_round round = strstr(route->path, "/bridge/") ? sample_bridge() : sample_doudizhu();
        const cJSON *whole = call_json(round.referee, round.request);
        api_reply before = ask(route, &round);
        redeal_hidden_cards(&round);
        ck_assert_str_eq(ask(route, &round).body, before.body);
        if (before.code != API_OK) expect_json(json_parse(before.body), "{'parameter':'viewer'}");
        answered += before.code == API_OK;
        changed += !cJSON_Compare(whole, call_json(round.referee, round.request), true);
    }
    ck_assert_int_gt(changed, ROUNDS * 3 / 4);
    if (route->viewer == API_VIEWER_LIMITS_REPLY) ck_assert_int_eq(answered, ROUNDS);
    if (route->viewer == API_VIEWER_MUST_BE_ON_TURN) ck_assert_int_gt(answered, ROUNDS / 3);
    if (route->viewer == API_VIEWER_WAITS_FOR_END) ck_assert_int_eq(answered, 0);
}

static void expect_viewer_refused(const api_route *route)
{
    expect_json(call(format("%s?viewer=0", route->path), "{}"),
                "{'code':'unknown_field','parameter':'viewer'}");
    if (route->input != API_TAKES_FILE)
        expect_json(call(route->path, "{'viewer':0}"), PROBLEM("unknown_field", "/viewer"));
}

TEST_EACH(a_reply_never_depends_on_hidden_cards, (int)api_route_count, api_routes[row].path)
{
    if (api_routes[row].viewer == API_VIEWER_NOT_TAKEN)
        expect_viewer_refused(&api_routes[row]);
    else
        expect_no_leak(&api_routes[row]);
}
