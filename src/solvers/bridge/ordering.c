#include "solvers/bridge/ordering.h"

/* Listing moves is half of the search's time. Inlined, each kind of move gets code of its own, and
 * the search pays nothing for the trainer's features. */
#define INLINE static inline __attribute__((always_inline))

/* What all the moves of one turn have in common. Seats are counted from the player on turn. */
typedef struct {
    dd_ordering *ordering;
    const dd_trick *trick;
    dd_move_kind kind;
    dd_owners owners;
    dd_cards in_play;
    int trump_suit; /* or CR_NO_SUIT, where none are in play */
    int needed, spare, trick_position;
    dd_card table_lead, last_success;
} turn_view;

INLINE dd_cards hand_of(const dd_trick *trick, int seat)
{
    return trick->position->hands[(trick->turn + seat) & 3];
}

INLINE int real_seat(const dd_trick *trick)
{
    return ((int)trick->position->leader + trick->turn) & 3;
}

INLINE uint8_t *last_success(dd_ordering *ordering, const dd_trick *trick)
{
    if (trick->turn == DD_LEADER)
        return &ordering->last_lead[trick->position->tricks][real_seat(trick)];
    return &ordering->last_discard[dd_suit(trick->cards[0])][real_seat(trick)];
}

/* See DD_TRICK_POSITIONS. A lead has none, and counts as 0. */
INLINE int trick_position_of(int turn, int winner)
{
    if (turn == DD_FOURTH) return winner == DD_SECOND ? 4 : 3;
    if (turn == DD_THIRD) return winner == DD_LEADER ? 2 : 1;
    return 0;
}

INLINE turn_view view_turn(dd_ordering *ordering, const dd_trick *trick, dd_move_kind kind,
                           dd_card table_lead)
{
    const dd_position *position = trick->position;
    int turn = kind == DD_LEADING ? DD_LEADER : trick->turn;
    int needed = turn % 2 ? position->tricks - trick->needed + 1 : trick->needed;
    dd_owners owners = dd_owners_from(position, turn);
    return (turn_view){
        .ordering = ordering,
        .trick = trick,
        .kind = kind,
        .owners = owners,
        .in_play = position->hands[turn] | owners.low_bit | owners.high_bit,
        .trump_suit =
            position->shape & trick->trumps ? dd_suit(dd_highest(trick->trumps)) : CR_NO_SUIT,
        .needed = dd_clamp(needed - 1, DD_NEEDED),
        .spare = dd_clamp(position->tricks - needed, DD_SPARE),
        .trick_position = trick_position_of(turn, trick->winner),
        .table_lead = table_lead,
        .last_success = kind == DD_FOLLOWING ? DD_NO_CARD : *last_success(ordering, trick),
    };
}

/* ---- The moves of one suit, from the cache ---- */

/* What a seat could beat the best card with, if it is still to play. */
INLINE dd_cards winners_to_come(const dd_trick *trick, int seat)
{
    if (trick->turn + seat >= CR_SEATS) return 0;
    dd_cards hand = hand_of(trick, seat);
    dd_cards following = hand & dd_whole_suit(dd_suit(trick->cards[0]));
    return (following ? following : hand) & trick->winning;
}

/* How many of a suit's top cards are among some cards. */
INLINE int top_count(dd_cards cards, int suit)
{
    return __builtin_ctz(~dd_holding(cards, suit) | 1U << 15);
}

INLINE dd_contest contest_in(const turn_view *view, int suit)
{
    const dd_trick *trick = view->trick;
    dd_cards threats = winners_to_come(trick, DD_LEFT);
    dd_cards holding =
        threats ? dd_cards_beating(dd_highest(threats), trick->trumps) : trick->winning;
    return (dd_contest){
        .trick_position = view->trick_position,
        .prospects = 2 * (threats != 0) + (winners_to_come(trick, DD_PARTNER) != 0),
        .winning = top_count(trick->winning, suit),
        .holding = top_count(holding, suit),
    };
}

INLINE dd_suit_view view_suit(const turn_view *view, int suit)
{
    const dd_trick *trick = view->trick;
    dd_suit_view seen = {.kind = view->kind, .suit = suit};
    seen.class = view->trump_suit == CR_NO_SUIT ? DD_NO_TRUMPS_IN_PLAY
                                                : DD_SIDE_SUIT + (suit == view->trump_suit);
    if (view->kind == DD_LEADING) {
        const dd_cards *hands = trick->position->hands;
        seen.trump_holders =
            dd_seat_set(hands[DD_LEFT] & trick->trumps, hands[DD_PARTNER] & trick->trumps,
                        hands[DD_RIGHT] & trick->trumps);
    } else if (view->kind == DD_FOLLOWING || suit == view->trump_suit) {
        seen.contest = contest_in(view, suit);
    }
    return seen;
}

/* Has all that the view has, so that equal keys mean equal moves. It also has the real seat and the
 * suit led, so that a history speaks of one player in one kind of trick. */
INLINE uint64_t key_of(const turn_view *view, const dd_suit_view *seen)
{
    int suit = seen->suit;
    const dd_contest *contest = &seen->contest;
    unsigned end_of_suit = dd_holding(view->in_play, suit) + 1;
    uint32_t layout = dd_holding(view->owners.low_bit, suit) | end_of_suit |
                      dd_holding(view->owners.high_bit, suit) << 16;
    int led = view->kind == DD_VOID ? dd_suit(view->trick->cards[0]) : 0;
    int player = (int)seen->kind | suit << 2 | seen->class << 4 | real_seat(view->trick) << 6 |
                 led << 8 | (int)seen->trump_holders << 10;
    int situation = contest->trick_position | contest->prospects << 3 | contest->winning << 5 |
                    contest->holding << 9;
    return layout | (uint64_t)player << 32 | (uint64_t)situation << 48;
}

static dd_suit_moves compute_suit_moves(const dd_weights *weights, const dd_trick *trick,
                                        dd_suit_view seen, dd_features *features)
{
    for (int seat = 0; seat < CR_SEATS; seat++)
        seen.holdings[seat] = dd_holding(hand_of(trick, seat), seen.suit);
    seen.lengths = dd_holding(dd_shape_from(trick->position->shape, trick->turn), seen.suit);
    return dd_list_suit_moves(weights, &seen, features);
}

INLINE const dd_suit_moves *moves_in(const turn_view *view, int suit, dd_features *features)
{
    dd_ordering *ordering = view->ordering;
    dd_suit_view seen = view_suit(view, suit);
    uint64_t key = key_of(view, &seen);
    dd_cached_suit *cached =
        &ordering->cache[key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - DD_CACHE_BITS)];
    if (__builtin_expect(cached->key != key, 0))
        *cached = (dd_cached_suit){
            key, compute_suit_moves(ordering->weights, view->trick, view_suit(view, suit), NULL)};
    if (features) compute_suit_moves(ordering->weights, view->trick, seen, features);
    return &cached->list;
}

/* ---- What the rest of the position adds ---- */

/* The row of each table that this turn picks. A suit's type then picks the entry. */
typedef struct {
    const int8_t *target, *trump_lengths, *trump_tops, *controls;
} suit_rows;

INLINE unsigned suits_topped(dd_cards hand)
{
    return (unsigned)((hand & DD_TOP_CARDS) * DD_TOP_CARDS >> 48);
}

INLINE suit_rows rows_for_suits(const turn_view *view)
{
    const dd_choice_of_suit_weights *weights = &view->ordering->weights->choice_of_suit[view->kind];
    const dd_trick *trick = view->trick;
    unsigned lengths = 0, tops = 0;
    if (view->trump_suit != CR_NO_SUIT) {
        lengths = dd_holding(dd_shape_from(trick->position->shape, trick->turn), view->trump_suit);
        tops = (dd_holding(view->owners.low_bit, view->trump_suit) & 7) |
               (dd_holding(view->owners.high_bit, view->trump_suit) & 7) << 3;
    }
    return (suit_rows){
        .target = weights->target[view->needed][view->spare],
        .trump_lengths = weights->trump_lengths[dd_short_lengths(lengths)],
        .trump_tops = weights->trump_tops[tops],
        .controls = weights->controls[5 * suits_topped(hand_of(trick, DD_ME)) +
                                      suits_topped(hand_of(trick, DD_PARTNER))],
    };
}

INLINE int score_suit(const dd_weights *weights, suit_rows rows, int type, dd_features *features)
{
    int score = dd_read_weight(weights, &rows.target[type], features);
    score += dd_read_weight(weights, &rows.trump_lengths[type], features);
    score += dd_read_weight(weights, &rows.trump_tops[type], features);
    return score + dd_read_weight(weights, &rows.controls[type], features);
}

/* 0 for another suit, 1 for the same suit, and 2 for the same card. */
INLINE int agreement(int suit, dd_card card, dd_card earlier)
{
    return (suit == dd_suit(earlier)) + (card == earlier);
}

INLINE int score_card(const turn_view *view, int suit, const dd_suit_move *move,
                      dd_features *features)
{
    const dd_weights *all = view->ordering->weights;
    const dd_choice_of_card_weights *weights = &all->choice_of_card[view->kind];
    int agreements = 0;
    if (view->kind != DD_FOLLOWING) agreements += agreement(suit, move->card, view->last_success);
    if (view->kind == DD_LEADING) agreements += 3 * agreement(suit, move->card, view->table_lead);
    int score = dd_read_weight(
        all, &weights->target[view->trick_position][view->needed][view->spare][move->type],
        features);
    return score +
           dd_read_weight(all, &weights->history[move->history][agreements][move->type], features);
}

/* ---- The list ---- */

enum { HISTORY_SHIFT = 8, SCORE_SHIFT = 32 };

INLINE int list_moves(const turn_view *view, dd_cards legal, dd_move *moves, dd_features *features)
{
    const dd_weights *weights = view->ordering->weights;
    bool has_choice_of_suit = view->kind != DD_FOLLOWING;
    suit_rows rows = has_choice_of_suit ? rows_for_suits(view) : (suit_rows){0};
    int count = 0;
    do {
        int suit = dd_suit(dd_highest(legal));
        legal &= ~dd_whole_suit(suit);
        const dd_suit_moves *list = moves_in(view, suit, features ? &features[count] : NULL);
        int suit_score = has_choice_of_suit ? score_suit(weights, rows, list->type, NULL) : 0;
        for (const dd_suit_move *move = list->moves; move < list->moves + list->count; move++) {
            dd_features *noted = features ? &features[count] : NULL;
            if (noted && has_choice_of_suit) score_suit(weights, rows, list->type, noted);
            int64_t score = suit_score + move->score + score_card(view, suit, move, noted);
            int64_t history = &move->history - (const uint8_t *)view->ordering->cache;
            moves[count++] =
                score * (INT64_C(1) << SCORE_SHIFT) | history << HISTORY_SHIFT | move->card;
        }
    } while (has_choice_of_suit && legal);
    return count;
}

INLINE int list_moves_of_any_kind(dd_ordering *ordering, const dd_trick *trick, dd_card table_lead,
                                  dd_move *moves, dd_features *features)
{
    dd_cards legal = dd_legal_cards(trick);
    turn_view view;
    if (trick->turn == DD_LEADER) {
        view = view_turn(ordering, trick, DD_LEADING, table_lead);
        return list_moves(&view, legal, moves, features);
    }
    if (legal & dd_whole_suit(dd_suit(trick->cards[0]))) {
        view = view_turn(ordering, trick, DD_FOLLOWING, DD_NO_CARD);
        return list_moves(&view, legal, moves, features);
    }
    view = view_turn(ordering, trick, DD_VOID, DD_NO_CARD);
    return list_moves(&view, legal, moves, features);
}

int dd_list_moves(dd_ordering *ordering, const dd_trick *trick, dd_card table_lead,
                  dd_move moves[CR_BRIDGE_HAND])
{
    return list_moves_of_any_kind(ordering, trick, table_lead, moves, NULL);
}

int dd_list_features(dd_ordering *ordering, const dd_trick *trick, dd_card table_lead,
                     dd_move moves[CR_BRIDGE_HAND], dd_features features[CR_BRIDGE_HAND])
{
    memset(features, 0, CR_BRIDGE_HAND * sizeof *features);
    return list_moves_of_any_kind(ordering, trick, table_lead, moves, features);
}

void dd_ordering_open(dd_ordering *ordering, const dd_weights *weights)
{
    ordering->weights = weights;
    memset(ordering->last_lead, DD_NO_CARD, sizeof ordering->last_lead);
    memset(ordering->last_discard, DD_NO_CARD, sizeof ordering->last_discard);
    memset(ordering->cache, 0, sizeof ordering->cache);
}

/* The cache may have given the history to another suit since, which costs only a little speed. */
void dd_ordering_update_history(dd_ordering *ordering, const dd_trick *trick, dd_move move,
                                bool succeeded)
{
    uint8_t *history = (uint8_t *)ordering->cache + ((uint32_t)move >> HISTORY_SHIFT);
    unsigned outcomes = (unsigned)*history << 1 | succeeded;
    *history = (uint8_t)(outcomes < DD_HISTORIES ? outcomes : (outcomes & 7) | 8);

    dd_card card = dd_card_to_play(move);
    if (succeeded && (trick->turn == DD_LEADER || dd_suit(card) != dd_suit(trick->cards[0])))
        *last_success(ordering, trick) = (uint8_t)card;
}
