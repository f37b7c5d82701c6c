/* POST /doudizhu/hint, a classic route: suggests a play that beats the last one.
 * The handler is at the end of this file, and its rule is in rules/doudizhu/hint.c. */
#include "api/doudizhu/fields.h"
#include "api/handlers.h"

static void read_two_lines(api_call *call, api_value *hand, api_value *last_play)
{
    api_lines lines = {.call = call, .rest = call->text};
    api_lines_next(&lines);
    *hand = api_line_value(&lines, "hand");
    int hand_line = lines.number;
    if (!api_lines_next(&lines)) {
        api_fail(api_at_line(call, hand_line + 1), API_MISSING_FIELD,
                 "the text form needs a second line: the last play, or [] to lead");
        return;
    }
    *last_play = api_line_value(&lines, "last_play");
    if (api_lines_next(&lines))
        api_fail(api_at_line(call, lines.number), API_INVALID_VALUE,
                 "the text form has two lines, the hand and the last play; remove the rest");
}

/* The places of a play's cards in the hand: in the play's order, the earliest of each rank. */
static int find_indices(cr_doudizhu_cards cards, const doudizhu_list *hand, int *indices)
{
    int count = cr_doudizhu_list(cards, indices);
    for (int i = 0, rank = 0, place = 0; i < count; i++, place++) {
        if (indices[i] != rank) place = 0;
        rank = indices[i];
        while (hand->ranks[place] != rank) place++;
        indices[i] = place;
    }
    return count;
}

static void put_indices(api_node parent, cr_doudizhu_cards cards, const doudizhu_list *hand)
{
    int indices[CR_DOUDIZHU_HAND];
    api_put_integers(parent, "indices", indices, find_indices(cards, hand, indices));
}

/* A play's `faces` are the cards that its `indices` point at. */
static api_node put_play(api_node parent, const char *key, cr_doudizhu_rules rules,
                         cr_doudizhu_play play, const doudizhu_list *hand)
{
    api_node node = doudizhu_put_play(parent, key, rules, play);
    if (!hand->has_faces) return node;
    int indices[CR_DOUDIZHU_HAND];
    int count = find_indices(play.cards, hand, indices);
    cr_doudizhu_faces faces = 0;
    for (int i = 0; i < count; i++) faces |= hand->face_at[indices[i]];
    doudizhu_put_faces(node, "faces", faces);
    return node;
}

static void put_legal_plays(api_node reply, const cr_doudizhu_hint_request *request,
                            const doudizhu_list *hand, const cr_doudizhu_plays *hints,
                            int max_plays)
{
    api_node plays = api_put_array(reply, "legal_plays");
    for (int i = 0; i < hints->count && i < max_plays; i++) {
        api_node play = put_play(plays, NULL, request->rules, hints->all[i], hand);
        put_indices(play, hints->all[i].cards, hand);
        if (request->strategy == CR_SMART)
            api_put_integer(play, "plays_left", hints->all[i].plays_left);
    }
    api_put_integer(reply, "legal_play_count", hints->count);
}

/* The first hint, or the pass where there is none. */
static cr_doudizhu_play first_of(const cr_doudizhu_plays *hints)
{
    return hints->count ? hints->all[0] : (cr_doudizhu_play){0};
}

static void write_text(api_call *call, cr_doudizhu_cards cards)
{
    cr_buffer *out = api_reply_text(call);
    cr_buffer_add_string(out, doudizhu_cards_phrase(cards).string);
    cr_buffer_add_char(out, '\n');
}

static void write_json(api_value body, const cr_doudizhu_hint_request *request,
                       const doudizhu_list *hand, const cr_doudizhu_plays *hints, int max_plays)
{
    cr_doudizhu_play first = first_of(hints);
    api_node reply = api_reply_object(body.call);
    doudizhu_put_cards(reply, "hint", first.cards);
    api_put_string(reply, "pattern", cr_doudizhu_pattern_name(first.pattern));
    put_indices(reply, first.cards, hand);
    api_put_string(reply, "variant", doudizhu_variant_name(request->rules));
    if (request->strategy == CR_SMART)
        api_put_integer_or_null(reply, "plays_left", hints->count, first.plays_left);
    if (doudizhu_has_rules(body)) put_play(reply, "play", request->rules, first, hand);
    if (request->all) put_legal_plays(reply, request, hand, hints, max_plays);
}

void api_doudizhu_hint(api_call *call)
{
    api_value body = api_body(
        call, NAMES("hand", "last_play", "variant", "strategy", "all", "rules", "max_plays"));
    cr_doudizhu_room room = doudizhu_read_room(body, DOUDIZHU_CLASSIC_FIRST);
    cr_doudizhu_hint_request request = {.rules = room.rules};
    request.strategy = (cr_doudizhu_strategy)api_choice(api_option(body, "strategy"),
                                                        NAMES("smallest", "smart"), CR_SMALLEST);
    request.all = api_boolean(api_field(body, "all"), false);
    int max_plays = doudizhu_read_max_plays(body);
    api_value hand_field = api_field(body, "hand");
    api_value last_field = api_field(body, "last_play");
    if (!call->json) read_two_lines(call, &hand_field, &last_field);
    doudizhu_list hand = doudizhu_read_held(api_required(hand_field), &room, 1);
    request.hand = hand.cards;
    request.last = doudizhu_read_last_play(last_field, &room);
    if (api_failed(call)) return;

    cr_doudizhu_plays hints = {0};
    api_time_class slow =
        request.all && request.strategy == CR_SMART ? API_TENS_OF_MS : API_MILLISECONDS;
    if (!cr_doudizhu_hints(&request, call->host->time_class < slow, &hints))
        call->deferred_to = slow;
    else if (call->wants_text)
        write_text(call, first_of(&hints).cards);
    else
        write_json(body, &request, &hand, &hints, max_plays);
    doudizhu_close_plays(call, &hints);
}
