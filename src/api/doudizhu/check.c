/* POST /doudizhu/check */
#include "api/doudizhu/fields.h"
#include "api/handlers.h"

static const char *const reasons[] = {
    [CR_ALLOWED] = NULL,
    [CR_NOT_IN_HAND] = "not_in_hand",
    [CR_NOT_A_PATTERN] = "no_pattern",
    [CR_DOES_NOT_BEAT] = "does_not_beat",
    [CR_MUST_LEAD] = "must_lead",
};

static void put_reading(api_node parent, const char *key, cr_doudizhu_rules rules,
                        cr_doudizhu_play play, const doudizhu_list *selected)
{
    api_node node = doudizhu_put_play(parent, key, rules, play);
    if (selected->has_faces) doudizhu_put_faces(node, "faces", selected->faces);
}

/* The cards that the selection can come from. Suits count where both lists have them. */
static cr_doudizhu_cards available(const doudizhu_list *hand, const doudizhu_list *selected)
{
    if (!hand->count) return CR_DOUDIZHU_DECK;
    if (!hand->has_faces || !selected->has_faces) return hand->cards;
    return cr_doudizhu_cards_of(hand->faces & selected->faces);
}

void api_doudizhu_check(api_call *call)
{
    api_value body = api_body(call, NAMES("cards", "last_play", "hand", "variant", "rules"));
    cr_doudizhu_room room = doudizhu_read_room(body, DOUDIZHU_STANDARD_FIRST);
    cr_doudizhu_rules rules = room.rules;
    api_value cards = api_required(api_field(body, "cards"));
    doudizhu_list selected = doudizhu_read_held(doudizhu_cards_of_play(cards, &room), &room, 0);
    cr_doudizhu_selection selection = doudizhu_read_selection(cards, selected.cards);
    cr_doudizhu_play last = doudizhu_read_last_play(api_field(body, "last_play"), &room);
    doudizhu_list hand = doudizhu_read_held(api_field(body, "hand"), &room, 1);
    if (api_failed(call)) return;

    cr_doudizhu_play play;
    cr_doudizhu_verdict verdict =
        cr_doudizhu_check(rules, selection, last, available(&hand, &selected), &play);
    api_node reply = api_reply_object(call);
    api_put_boolean(reply, "allowed", verdict == CR_ALLOWED);
    api_put_string(reply, "reason", reasons[verdict]);
    if (play.pattern == CR_NO_PATTERN)
        api_put_null(reply, "play");
    else
        put_reading(reply, "play", rules, play, &selected);
    api_put_string(reply, "variant", doudizhu_variant_name(rules));
    if (!doudizhu_has_rules(body)) return;
    api_node readings = api_put_array(reply, "readings");
    if (verdict != CR_ALLOWED || !play.cards) return;
    for (; play.pattern != CR_NO_PATTERN; play = cr_doudizhu_read(rules, selection, last, &play))
        put_reading(readings, NULL, rules, play, &selected);
}
