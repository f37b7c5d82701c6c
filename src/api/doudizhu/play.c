/* A play in a Dou Dizhu request: a list of cards, or an object such as a reply has. */
#include "api/doudizhu/fields.h"

enum { LONGEST_BODY = 13, MOST_WILDS = 4 };

int doudizhu_read_seat_of_play(api_value play, int absent)
{
    if (!cJSON_IsObject(play.json)) return absent;
    return (int)api_integer(api_field(play, "seat"), 0, CR_DOUDIZHU_SEATS - 1, absent);
}

api_value doudizhu_cards_of_play(api_value play, const cr_doudizhu_room *room)
{
    if (!cJSON_IsObject(play.json)) return play;
    /* `indices` and `plays_left` describe a hint's hand, and say nothing of the play. */
    api_object(play, NAMES("cards", "faces", "pattern", "rank", "length", "wilds_as", "seat",
                           "indices", "plays_left"));
    doudizhu_read_seat_of_play(play, 0);
    api_value faces = api_field(play, "faces");
    api_value list = doudizhu_cards_or_faces(api_field(play, "cards"), faces, room);
    doudizhu_refuse_faces_alone(list, faces);
    return api_required(list);
}

static cr_doudizhu_cards read_wilds_as(api_value list)
{
    api_card cards[MOST_WILDS];
    int count = api_cards(list, CR_DOUDIZHU, 0, MOST_WILDS, cards);
    cr_doudizhu_cards ranks = 0;
    for (int i = 0; i < count; i++) ranks += cr_doudizhu_one(cards[i].rank);
    return ranks;
}

cr_doudizhu_selection doudizhu_read_selection(api_value play, cr_doudizhu_cards cards)
{
    cr_doudizhu_selection selection = {.cards = cards};
    if (!cJSON_IsObject(play.json)) return selection;
    api_value pattern = api_field(play, "pattern");
    selection.declares_pattern = api_present(pattern);
    selection.pattern = doudizhu_read_pattern(pattern, false);
    selection.rank =
        cr_game_rank(CR_DOUDIZHU, (int)api_integer(api_field(play, "rank"), 2, CR_RED_JOKER, 0));
    selection.length = (int)api_integer(api_field(play, "length"), 1, LONGEST_BODY, 0);
    api_value wilds_as = api_field(play, "wilds_as");
    selection.declares_wilds = api_present(wilds_as);
    selection.wilds_as = read_wilds_as(wilds_as);
    return selection;
}

doudizhu_phrase doudizhu_why_no_pattern(cr_doudizhu_rules rules, cr_doudizhu_selection selection)
{
    cr_doudizhu_rules wider = {.has_loose_kickers = rules.has_loose_kickers, .wild = rules.wild};
    cr_doudizhu_play undeclared = cr_doudizhu_classify(rules, selection.cards);
    cr_doudizhu_pattern elsewhere = cr_doudizhu_classify(wider, selection.cards).pattern;
    doudizhu_phrase words;
    cr_buffer out = CR_BUFFER_IN(words.string);
    if (undeclared.pattern != CR_NO_PATTERN)
        cr_buffer_printf(&out,
                         "is no pattern with that \"pattern\", \"rank\", \"length\" and "
                         "\"wilds_as\" (without them it is a %s)",
                         cr_doudizhu_pattern_name(undeclared.pattern));
    else if (elsewhere == CR_NO_PATTERN)
        cr_buffer_printf(&out, "is no pattern of the %s variant", doudizhu_variant_name(rules));
    else
        cr_buffer_printf(&out, "is a %s, and %s", cr_doudizhu_pattern_name(elsewhere),
                         rules.is_classic
                             ? "the classic variant knows only singles, straights and bombs"
                             : "the rules are \"without\" that pattern");
    cr_buffer_string(&out);
    return words;
}

cr_doudizhu_play doudizhu_read_last_play(api_value value, const cr_doudizhu_room *room)
{
    const cr_doudizhu_play lead = {0};
    cr_doudizhu_rules rules = room->rules;
    api_value list = doudizhu_cards_of_play(value, room);
    cr_doudizhu_selection selection = doudizhu_read_selection(
        value, doudizhu_read_cards(list, rules, 0, CR_DOUDIZHU_HAND, 0).cards);
    cr_doudizhu_play play = cr_doudizhu_read(rules, selection, lead, NULL);
    if (play.pattern != CR_NO_PATTERN) return play;

    bool needs_standard =
        rules.is_classic &&
        cr_doudizhu_classify((cr_doudizhu_rules){0}, selection.cards).pattern != CR_NO_PATTERN;
    api_fail(value, API_INVALID_PLAY, "%s %s; %s", doudizhu_cards_phrase(selection.cards).string,
             doudizhu_why_no_pattern(rules, selection).string,
             needs_standard ? DOUDIZHU_SEND_STANDARD : "send the play to beat, or [] to lead");
    return lead;
}
