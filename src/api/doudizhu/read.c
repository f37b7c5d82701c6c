/* Cards and plays in a Dou Dizhu request. */
#include "api/doudizhu/fields.h"

#define SEND_STANDARD "send \"variant\":\"standard\", or add ?variant=standard to the URL"

doudizhu_list doudizhu_read_cards(api_value list, cr_doudizhu_rules rules, int fewest, int most,
                                  cr_doudizhu_cards dealt)
{
    api_card cards[CR_DOUDIZHU_HAND];
    doudizhu_list read = {.count = api_cards(list, CR_DOUDIZHU, fewest, most, cards)};
    for (int i = 0; i < read.count; i++) {
        int rank = read.ranks[i] = cards[i].rank;
        int in_deck = cr_doudizhu_count_of(CR_DOUDIZHU_DECK, rank);
        if (rank >= CR_BLACK_JOKER && rules.is_classic)
            api_fail(api_card_place(list, &cards[i]), API_INVALID_CARD,
                     "the classic variant has no jokers; " SEND_STANDARD);
        else if (cr_doudizhu_count_of(dealt + read.cards, rank) == in_deck)
            api_fail(api_card_place(list, &cards[i]), API_DUPLICATE_CARD,
                     "card %d of \"%s\" is one %d too many: the deck has %d", i + 1, list.name,
                     rank, in_deck);
        else
            read.cards += cr_doudizhu_one(rank);
    }
    return read;
}

cr_doudizhu_faces doudizhu_read_faces(api_value list, int fewest, int most, cr_doudizhu_faces dealt)
{
    api_card cards[CR_DOUDIZHU_HAND];
    int count = api_cards(list, CR_DOUDIZHU, fewest, most, cards);
    cr_doudizhu_faces faces = 0;
    for (int i = 0; i < count; i++) {
        api_value place = api_card_place(list, &cards[i]);
        cr_doudizhu_faces face = cr_doudizhu_face(cards[i].rank, cards[i].suit);
        if (cards[i].suit == CR_NO_SUIT && cards[i].rank < CR_BLACK_JOKER)
            api_fail(place, API_INVALID_CARD,
                     "card %d of \"%s\" has no suit, and this room has \"suits\"; write it as in "
                     "\"C3\" or \"HT\"",
                     i + 1, list.name);
        else if ((dealt | faces) & face)
            api_fail(place, API_DUPLICATE_CARD,
                     "card %d of \"%s\" came before; the deck has each card once", i + 1,
                     list.name);
        else
            faces |= face;
    }
    return faces;
}

/* Replies may gain fields, so a play's other fields are not looked at. */
static api_value field_of_play(api_value play, const char *name)
{
    api_value found = api_field(play, name);
    int count = 0;
    API_EACH (field, play)
        if (strcmp(field.name, name) == 0 && ++count == 2)
            api_fail(field, API_INVALID_VALUE, "\"%s\" is given twice; send it once", name);
    return found;
}

static api_value cards_of_play(api_value play)
{
    return cJSON_IsObject(play.json) ? api_required(field_of_play(play, "cards")) : play;
}

/* Only where cards can have several readings does a play say which one it is. */
static cr_doudizhu_selection as_declared(api_value play, cr_doudizhu_rules rules,
                                         cr_doudizhu_cards cards)
{
    cr_doudizhu_selection selection = {.cards = cards};
    if (!cJSON_IsObject(play.json) || !(rules.wild || rules.has_loose_kickers)) return selection;
    api_value pattern = field_of_play(play, "pattern");
    selection.declares_pattern = api_present(pattern);
    selection.pattern = doudizhu_read_pattern(pattern, false);
    selection.rank = cr_game_rank(
        CR_DOUDIZHU, (int)api_integer(field_of_play(play, "rank"), 2, CR_RED_JOKER, 0));
    return selection;
}

cr_doudizhu_selection doudizhu_read_selection(api_value value, cr_doudizhu_rules rules)
{
    doudizhu_list list = doudizhu_read_cards(cards_of_play(value), rules, 0, CR_DOUDIZHU_HAND, 0);
    return as_declared(value, rules, list.cards);
}

cr_doudizhu_selection doudizhu_read_suited_selection(api_value value, cr_doudizhu_rules rules,
                                                     cr_doudizhu_faces *faces)
{
    bool has_faces = cJSON_IsObject(value.json) && api_present(api_field(value, "faces"));
    api_value list = has_faces ? field_of_play(value, "faces") : cards_of_play(value);
    *faces = doudizhu_read_faces(list, 0, CR_DOUDIZHU_HAND, 0);
    return as_declared(value, rules, cr_doudizhu_cards_of(*faces));
}

doudizhu_words doudizhu_why_no_pattern(cr_doudizhu_rules rules, cr_doudizhu_selection selection)
{
    cr_doudizhu_rules wider = {.has_loose_kickers = rules.has_loose_kickers, .wild = rules.wild};
    cr_doudizhu_play undeclared = cr_doudizhu_classify(rules, selection.cards);
    cr_doudizhu_pattern elsewhere = cr_doudizhu_classify(wider, selection.cards).pattern;
    doudizhu_words words;
    cr_buffer out = CR_BUFFER_IN(words.string);
    if (undeclared.pattern != CR_NO_PATTERN)
        cr_buffer_printf(
            &out, "is no pattern with that \"pattern\" and \"rank\" (without them it is a %s)",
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

cr_doudizhu_play doudizhu_read_last_play(api_value value, cr_doudizhu_rules rules)
{
    const cr_doudizhu_play lead = {0};
    cr_doudizhu_selection selection = doudizhu_read_selection(value, rules);
    cr_doudizhu_play play = cr_doudizhu_read(rules, selection, lead, NULL);
    if (play.pattern != CR_NO_PATTERN) return play;

    bool needs_standard =
        rules.is_classic &&
        cr_doudizhu_classify((cr_doudizhu_rules){0}, selection.cards).pattern != CR_NO_PATTERN;
    api_fail(value, API_INVALID_PLAY, "%s %s; %s", doudizhu_in_words(selection.cards).string,
             doudizhu_why_no_pattern(rules, selection).string,
             needs_standard ? SEND_STANDARD : "send the play to beat, or [] to lead");
    return lead;
}
