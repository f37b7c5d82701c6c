#include "solvers/bridge/suit_moves.h"

enum { NO_OUTCOME_YET = 1 };

/* One sequence of the player's, as it is being scored. */
typedef struct {
    const dd_weights *weights;
    const dd_suit_view *view;
    dd_features *features;
    int top, bottom; /* its ranks */
    int role;
    bool is_lowest; /* of the player's sequences in this suit */
} sequence;

static int read_weight(const sequence *cards, const int8_t *entry)
{
    return dd_read_weight(cards->weights, entry, cards->features);
}

/* Who holds the top `count` cards. */
static unsigned top_owners(const dd_suit_view *view, int count)
{
    unsigned top = (1U << count) - 1;
    return ((view->holdings[DD_LEFT] | view->holdings[DD_RIGHT]) & top) |
           ((view->holdings[DD_PARTNER] | view->holdings[DD_RIGHT]) & top) << count;
}

static int length_of(const dd_suit_view *view, int seat)
{
    return dd_clamp(dd_length(view->lengths, seat, 0), DD_LENGTH);
}

static int longer_opponent(const dd_suit_view *view)
{
    int left = length_of(view, DD_LEFT), right = length_of(view, DD_RIGHT);
    return left > right ? left : right;
}

/* A bit for each of the other three seats that holds a card above this rank. */
static unsigned holders_above(const dd_suit_view *view, int rank)
{
    unsigned above = (1U << rank) - 1;
    return dd_seat_set(view->holdings[DD_LEFT] & above, view->holdings[DD_PARTNER] & above,
                       view->holdings[DD_RIGHT] & above);
}

static int best_rank(const dd_suit_view *view)
{
    return __builtin_ctz(view->holdings[DD_ME]);
}

static bool is_contest(const dd_suit_view *view)
{
    return view->kind == DD_FOLLOWING || (view->kind == DD_VOID && view->class == DD_TRUMP_SUIT);
}

static bool can_win(const sequence *cards)
{
    return cards->view->kind == DD_LEADING || cards->top < cards->view->contest.winning;
}

/* In a contest, whether the card loses, wins for now, is the cheapest that holds the trick, or is a
 * higher one. Otherwise whether it is the top card, beats both opponents, one, or neither. */
static int role_of(const sequence *cards)
{
    const dd_suit_view *view = cards->view;
    int role;
    if (is_contest(view)) {
        bool holds = cards->top < view->contest.holding;
        unsigned holding = view->holdings[DD_ME] & ((1U << view->contest.holding) - 1);
        role = (cards->top < view->contest.winning) + holds + (holding >> cards->bottom > 1);
    } else {
        unsigned above = holders_above(view, cards->top);
        role = (above != 0) + (int)(above & 1) + (int)(above >> 2);
    }
    return 2 * role + cards->is_lowest;
}

/* For a lead, who can ruff it. For a ruff, how the trick stands. For a discard, whether the suit is
 * shorter than an opponent's, as long or longer, and whether its best card would lose its guard. */
static unsigned suit_features_of(const dd_suit_view *view)
{
    if (view->kind != DD_VOID) return view->trump_holders & ~holders_above(view, CR_BRIDGE_HAND);
    if (view->class == DD_TRUMP_SUIT) {
        bool partner_is_winning =
            view->contest.trick_position == 2 || view->contest.trick_position == 4;
        return 2 * (unsigned)view->contest.prospects + partner_is_winning;
    }
    int mine = length_of(view, DD_ME), theirs = longer_opponent(view);
    return (unsigned)(2 * ((mine >= theirs) + (mine > theirs)) + (mine == best_rank(view) + 1));
}

/* The suit's class and the owner of its top card, with which both kinds of type start. */
static unsigned type_prefix_of(const dd_suit_view *view)
{
    return (unsigned)view->class * DD_TOP_1 + top_owners(view, 1);
}

static int score_in_suit(const sequence *cards)
{
    const dd_suit_view *view = cards->view;
    const dd_suit_weights *weights = &cards->weights->suit[view->kind];
    int class = view->class, lengths = (int)dd_short_lengths(view->lengths),
        mine = length_of(view, DD_ME);
    int rank = dd_clamp(cards->top, DD_RANKS), best = dd_clamp(best_rank(view), DD_RANKS);
    int left = length_of(view, DD_LEFT), right = length_of(view, DD_RIGHT);
    unsigned above = holders_above(view, cards->top);

    int score = read_weight(cards, &weights->layout[class][lengths][top_owners(view, 2)]);
    score += read_weight(cards,
                         &weights->lengths[class][mine][left][length_of(view, DD_PARTNER)][right]);
    score += read_weight(cards, &weights->rank[class][top_owners(view, 4)][rank][cards->is_lowest]);
    score += read_weight(cards, &weights->higher_cards[class][lengths][above][cards->is_lowest]);
    score += read_weight(
        cards, &weights->guard[class][mine][best][longer_opponent(view)][top_owners(view, 1)]);
    return score;
}

static int score_in_contest(const sequence *cards)
{
    const dd_suit_view *view = cards->view;
    const dd_contest_weights *weights = &cards->weights->contest[view->kind == DD_VOID];
    int trick_position = view->contest.trick_position, role = cards->role;
    int rank = dd_clamp(cards->top, DD_RANKS), to_beat = dd_clamp(view->contest.winning, DD_RANKS);
    unsigned above = holders_above(view, cards->top);

    int score = read_weight(
        cards, &weights->rank[trick_position][top_owners(view, 4)][rank][cards->is_lowest]);
    score += read_weight(
        cards, &weights->lengths[trick_position][(int)dd_short_lengths(view->lengths)][role]);
    score += read_weight(
        cards,
        &weights->prospects[trick_position][view->class][view->contest.prospects][above][role]);
    score += read_weight(
        cards, &weights->best_card[trick_position][top_owners(view, 3)][to_beat][rank][role > 1]);
    return score;
}

/* Touching cards are equals, so one stands for all. The top is played if it may well win the
 * trick, and otherwise the bottom, which keeps the ranks that matter few. */
static int rank_to_play(const sequence *cards)
{
    const dd_suit_view *view = cards->view;
    bool should_win =
        is_contest(view) ? cards->top < view->contest.holding : view->kind == DD_LEADING;
    return should_win ? cards->top : cards->bottom;
}

dd_suit_moves dd_list_suit_moves(const dd_weights *weights, const dd_suit_view *view,
                                 dd_features *features)
{
    dd_suit_moves list = {
        .type = (uint8_t)(type_prefix_of(view) * DD_SEAT_SETS + suit_features_of(view))};
    for (dd_cards rest = view->holdings[DD_ME]; rest;) {
        dd_cards touching = dd_sequence_from(rest, dd_only(dd_highest(rest)));
        rest ^= touching;
        sequence cards = {
            .weights = weights,
            .view = view,
            .features = features ? &features[list.count] : NULL,
            .top = dd_rank(dd_highest(touching)),
            .bottom = dd_rank(dd_lowest(touching)),
            .is_lowest = !rest,
        };
        if (!cards.is_lowest && !can_win(&cards)) continue;
        cards.role = role_of(&cards);
        int score = is_contest(view) ? score_in_contest(&cards) : score_in_suit(&cards);
        list.moves[list.count++] = (dd_suit_move){
            .card = (uint8_t)(16 * view->suit + rank_to_play(&cards)),
            .type = (uint8_t)(type_prefix_of(view) * DD_ROLES + (unsigned)cards.role),
            .score = (int8_t)(score < INT8_MIN   ? INT8_MIN
                              : score > INT8_MAX ? INT8_MAX
                                                 : score),
            .history = NO_OUTCOME_YET,
        };
    }
    return list;
}
