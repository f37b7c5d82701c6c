/* Lists of cards in a Dou Dizhu request. */
#include "api/doudizhu/fields.h"

/* A card's face, or 0 if it needs a suit and has none. */
static cr_doudizhu_faces face_of(const api_card *card)
{
    if (card->suit == CR_NO_SUIT && card->rank < CR_BLACK_JOKER) return 0;
    return cr_doudizhu_face(card->rank, card->suit);
}

doudizhu_list doudizhu_read_cards(api_value list, cr_doudizhu_rules rules, int fewest, int most,
                                  cr_doudizhu_cards dealt)
{
    api_card cards[CR_DOUDIZHU_HAND];
    doudizhu_list read = {.count = api_cards(list, CR_DOUDIZHU, fewest, most, cards)};
    for (int i = 0; i < read.count; i++) {
        int rank = read.ranks[i] = cards[i].rank;
        read.face_at[i] = face_of(&cards[i]);
        int in_deck = cr_doudizhu_count_of(CR_DOUDIZHU_DECK, rank);
        if (rank >= CR_BLACK_JOKER && rules.is_classic)
            api_fail(api_card_place(list, &cards[i]), API_INVALID_CARD,
                     "the classic variant has no jokers; " DOUDIZHU_SEND_STANDARD);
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
        cr_doudizhu_faces face = face_of(&cards[i]);
        if (!face)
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

doudizhu_list doudizhu_read_held(api_value list, const cr_doudizhu_room *room, int fewest)
{
    doudizhu_list read = doudizhu_read_cards(list, room->rules, fewest, CR_DOUDIZHU_HAND, 0);
    read.has_faces = room->has_suits && api_present(list);
    for (int i = 0; i < read.count; i++)
        if (!read.face_at[i]) read.has_faces = false;
    if (read.has_faces) read.faces = doudizhu_read_faces(list, fewest, CR_DOUDIZHU_HAND, 0);
    return read;
}

/* Adds a list's cards to `counts`, by rank, and returns the faces of those with suits. */
static cr_doudizhu_faces count_ranks(api_value list, int counts[CR_RED_JOKER + 1])
{
    cr_doudizhu_faces faces = 0;
    api_card_reader reader = api_cards_open(list, CR_DOUDIZHU);
    for (api_card card; api_cards_next(&reader, &card);) {
        counts[card.rank]++;
        faces |= face_of(&card);
    }
    return faces;
}

/* The two lists need the same ranks, and the same suits as far as both name them. */
static void require_same_cards(api_value cards, api_value faces)
{
    int in_cards[CR_RED_JOKER + 1] = {0};
    int in_faces[CR_RED_JOKER + 1] = {0};
    cr_doudizhu_faces named = count_ranks(cards, in_cards);
    named |= count_ranks(faces, in_faces);
    for (int rank = 3; rank <= CR_RED_JOKER; rank++)
        if (in_cards[rank] != in_faces[rank] ||
            cr_doudizhu_count_of(cr_doudizhu_cards_of(named), rank) > in_cards[rank])
            api_fail(
                faces, API_INVALID_VALUE,
                "\"%s\" and \"%s\" differ in their cards of rank %d; make them the same cards, "
                "or send one of them",
                cards.name, faces.name, rank);
}

api_value doudizhu_cards_or_faces(api_value cards, api_value faces, const cr_doudizhu_room *room)
{
    if (!api_present(faces)) return cards;
    if (api_present(cards)) require_same_cards(cards, faces);
    return room->has_suits ? faces : cards;
}

void doudizhu_refuse_faces_alone(api_value cards, api_value faces)
{
    if (api_present(faces) && !api_present(cards))
        api_fail(cards, API_MISSING_FIELD,
                 "\"%s\" is read only with \"rules\":{\"suits\":true}; send that, or \"%s\"",
                 faces.name, cards.name);
}
