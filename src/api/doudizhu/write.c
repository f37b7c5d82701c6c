/* Cards and plays in a Dou Dizhu reply. */
#include "api/doudizhu/fields.h"

const char *doudizhu_phase_name(cr_doudizhu_phase phase)
{
    return NAMES("bidding", "doubling", "play", "done")[phase];
}

doudizhu_phrase doudizhu_cards_phrase(cr_doudizhu_cards cards)
{
    int ranks[CR_DOUDIZHU_HAND];
    int count = cr_doudizhu_list(cards, ranks);
    doudizhu_phrase words;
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

void doudizhu_put_faces(api_node parent, const char *key, cr_doudizhu_faces faces)
{
    cr_buffer *list = api_name_list_open(parent.call);
    for (; faces; faces &= faces - 1) api_name_list_add(list, cr_doudizhu_face_name(faces));
    api_put_name_list(parent, key, list);
}

api_node doudizhu_put_play(api_node parent, const char *key, cr_doudizhu_rules rules,
                           cr_doudizhu_play play)
{
    bool is_pass = play.pattern == CR_PASS;
    api_node node = api_put_object(parent, key);
    doudizhu_put_cards(node, "cards", play.cards);
    api_put_string(node, "pattern", cr_doudizhu_pattern_name(play.pattern));
    api_put_integer_or_null(node, "rank", !is_pass, play.rank);
    api_put_integer_or_null(node, "length", !is_pass, play.length);
    if (rules.wild && !is_pass)
        doudizhu_put_cards(node, "wilds_as", cr_doudizhu_wilds_as(rules, play));
    return node;
}

void doudizhu_put_move(api_node parent, const char *key, const cr_doudizhu_room *room,
                       cr_doudizhu_play play, cr_doudizhu_faces faces)
{
    api_node node = doudizhu_put_play(parent, key, room->rules, play);
    if (room->has_suits) doudizhu_put_faces(node, "faces", faces);
}
