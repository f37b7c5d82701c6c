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

static void put_readings(api_node list, cr_doudizhu_rules rules, cr_doudizhu_selection selection,
                         cr_doudizhu_play last)
{
    for (cr_doudizhu_play play = cr_doudizhu_read(rules, selection, last, NULL);
         play.pattern != CR_NO_PATTERN; play = cr_doudizhu_read(rules, selection, last, &play))
        doudizhu_put_play(list, NULL, rules, play);
}

void api_doudizhu_check(api_call *call)
{
    api_value body = api_body(call, NAMES("cards", "last_play", "hand", "variant", "rules"));
    cr_doudizhu_rules rules = doudizhu_read_room(body, DOUDIZHU_STANDARD_FIRST).rules;
    cr_doudizhu_selection selection =
        doudizhu_read_selection(api_required(api_field(body, "cards")), rules);
    cr_doudizhu_play last = doudizhu_read_last_play(api_field(body, "last_play"), rules);
    cr_doudizhu_cards hand =
        doudizhu_read_cards(api_field(body, "hand"), rules, 1, CR_DOUDIZHU_HAND, 0).cards;
    if (api_failed(call)) return;

    cr_doudizhu_play play;
    cr_doudizhu_verdict verdict =
        cr_doudizhu_check(rules, selection, last, hand ? hand : CR_DOUDIZHU_DECK, &play);
    api_node reply = api_reply_object(call);
    api_put_boolean(reply, "allowed", verdict == CR_ALLOWED);
    api_put_string(reply, "reason", reasons[verdict]);
    if (play.pattern == CR_NO_PATTERN)
        api_put_null(reply, "play");
    else
        doudizhu_put_play(reply, "play", rules, play);
    api_put_string(reply, "variant", doudizhu_variant_name(rules));
    if (!doudizhu_has_rules(body)) return;
    api_node readings = api_put_array(reply, "readings");
    if (verdict == CR_ALLOWED && play.cards) put_readings(readings, rules, selection, last);
}
