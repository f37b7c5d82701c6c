#include "api/doudizhu/fields.h"

#define SEND_STANDARD "send \"variant\":\"standard\", or add ?variant=standard to the URL"

static const api_names variants = NAMES("classic", "standard");

const char *doudizhu_variant_name(cr_doudizhu_variant variant)
{
    return variants[variant];
}

cr_doudizhu_variant doudizhu_read_variant(api_value body, cr_doudizhu_variant absent)
{
    return (cr_doudizhu_variant)api_choice(api_option(body, "variant"), variants, (int)absent);
}

void doudizhu_require_standard(api_value body)
{
    api_choice(api_option(body, "variant"), NAMES("standard"), 0);
}

doudizhu_list doudizhu_read_cards(api_value list, cr_doudizhu_variant variant, int fewest, int most,
                                  cr_doudizhu_cards dealt)
{
    api_card cards[CR_DOUDIZHU_HAND];
    doudizhu_list read = {.count = api_cards(list, CR_DOUDIZHU, fewest, most, cards)};
    for (int i = 0; i < read.count; i++) {
        int rank = read.ranks[i] = cards[i].rank;
        int in_deck = cr_doudizhu_count_of(CR_DOUDIZHU_DECK, rank);
        if (rank >= CR_BLACK_JOKER && variant == CR_DOUDIZHU_CLASSIC)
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

/* Replies may gain fields, so a play's other fields are not looked at. */
static api_value cards_of_play(api_value play)
{
    api_value cards = api_required(api_field(play, "cards"));
    API_EACH (field, play)
        if (field.json != cards.json && strcmp(field.name, "cards") == 0)
            api_fail(field, API_INVALID_VALUE, "\"cards\" is given twice; send it once");
    return cards;
}

cr_doudizhu_cards doudizhu_read_selection(api_value value, cr_doudizhu_variant variant)
{
    api_value list = cJSON_IsObject(value.json) ? cards_of_play(value) : value;
    return doudizhu_read_cards(list, variant, 0, CR_DOUDIZHU_HAND, 0).cards;
}

cr_doudizhu_play doudizhu_read_last_play(api_value value, cr_doudizhu_variant variant)
{
    cr_doudizhu_play play = cr_doudizhu_classify(variant, doudizhu_read_selection(value, variant));
    if (play.pattern != CR_NO_PATTERN) return play;

    cr_doudizhu_pattern standard = cr_doudizhu_classify(CR_DOUDIZHU_STANDARD, play.cards).pattern;
    if (standard != CR_NO_PATTERN)
        api_fail(value, API_INVALID_PLAY,
                 "%s is a %s, and the classic variant knows only singles, straights and "
                 "bombs; " SEND_STANDARD,
                 doudizhu_in_words(play.cards).string, cr_doudizhu_pattern_name(standard));
    else
        api_fail(value, API_INVALID_PLAY,
                 "%s is no pattern of the %s variant; send the play to beat, or [] to lead",
                 doudizhu_in_words(play.cards).string, doudizhu_variant_name(variant));
    return (cr_doudizhu_play){0};
}

doudizhu_words doudizhu_in_words(cr_doudizhu_cards cards)
{
    int ranks[CR_DOUDIZHU_HAND];
    int count = cr_doudizhu_list(cards, ranks);
    doudizhu_words words;
    cr_buffer out = CR_BUFFER_IN(words.string);
    cr_buffer_add_char(&out, '[');
    for (int i = 0; i < count; i++) {
        if (i) cr_buffer_add_string(&out, ", ");
        cr_buffer_add_integer(&out, ranks[i]);
    }
    cr_buffer_add_char(&out, ']');
    cr_buffer_string(&out);
    return words;
}

void doudizhu_close_plays(api_call *call, cr_doudizhu_plays *plays)
{
    if (plays->is_incomplete) api_fail_for_memory(call);
    cr_doudizhu_plays_free(plays);
}

void doudizhu_put_cards(api_node parent, const char *key, cr_doudizhu_cards cards)
{
    int ranks[CR_DOUDIZHU_HAND];
    api_put_integers(parent, key, ranks, cr_doudizhu_list(cards, ranks));
}

api_node doudizhu_put_play(api_node parent, const char *key, cr_doudizhu_play play)
{
    api_node node = api_put_object(parent, key);
    doudizhu_put_cards(node, "cards", play.cards);
    api_put_string(node, "pattern", cr_doudizhu_pattern_name(play.pattern));
    api_put_integer_or_null(node, "rank", play.pattern != CR_PASS, play.rank);
    api_put_integer_or_null(node, "length", play.pattern != CR_PASS, play.length);
    return node;
}

void doudizhu_put_plays(api_node parent, const char *key, const cr_doudizhu_play *plays, int count)
{
    api_node list = api_put_array(parent, key);
    for (int i = 0; i < count; i++) doudizhu_put_play(list, NULL, plays[i]);
}
