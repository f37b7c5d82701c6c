#include "solvers/bridge/search.h"

#include <assert.h>

#include "solvers/bridge/bounds.h"

/* With fewer tricks left, a search costs less than the table would. */
enum { FEWEST_TRICKS_IN_TABLE = 3 };

/* About a millisecond of work. */
enum { CARDS_BETWEEN_POLLS = 1 << 14 };

static dd_result negated(dd_result result)
{
    return (dd_result){!result.succeeds, result.ranks};
}

/* Moves the best of the moves to the front, with no branches to mispredict. */
static dd_move take_best(dd_move *moves, int count)
{
    dd_move best = moves[0];
    for (int i = 1; i < count; i++) {
        dd_move other = moves[i];
        moves[i] = other > best ? best : other;
        best = other > best ? other : best;
    }
    return best;
}

/* Only one card of each sequence was tried. So where the ranks end inside a sequence they must take
 * in the rest of it: in another position those cards might not touch, and might do better. */
static dd_cards with_whole_sequences(dd_cards ranks, dd_cards hand)
{
    dd_cards first_left_out = (ranks & hand) << 1 & hand & ~ranks;
    return ranks | dd_sequence_from(hand, first_left_out);
}

/* What a turn's failed cards have shown so far. */
typedef struct {
    dd_cards ranks;   /* that they relied on */
    dd_cards refuted; /* the cards that are known to fail */
} failures;

static void note_failure(failures *failed, dd_card card, dd_cards ranks)
{
    failed->ranks |= ranks;
    failed->refuted |= dd_only(card);
    /* If it failed as any small card would, the suit's other small cards fail too. */
    if (!(ranks & dd_only(card))) failed->refuted |= dd_whole_suit(dd_suit(card)) & ~ranks;
}

/* Tries the cards that cannot win the trick and are not yet refuted, from the lowest up. A high
 * one helps only to unblock, which is rare, so these come last and need no ordering. */
static dd_result try_losing_cards(dd_search *search, dd_trick *trick, failures failed)
{
    dd_cards legal = dd_legal_cards(trick);
    dd_cards bottoms = legal & ~(legal >> 1) & ~trick->winning;
    while (bottoms & ~failed.refuted && !search->is_stopped) {
        dd_card card = dd_lowest(bottoms & ~failed.refuted);
        dd_result result = dd_try_card(search, trick, card);
        if (result.succeeds) return result;
        note_failure(&failed, card, result.ranks);
    }
    return (dd_result){false, with_whole_sequences(failed.ranks, legal)};
}

/* Whether the side on turn reaches its target. A success relies on the ranks of its one line, and a
 * failure on those of every card tried. */
static dd_result try_moves(dd_search *search, dd_trick *trick, dd_card table_lead,
                           dd_card *successful)
{
    if (search->observer) search->observer(search, trick, table_lead);
    dd_move moves[CR_BRIDGE_HAND];
    int count = dd_list_moves(&search->ordering, trick, table_lead, moves);

    failures failed = {0};
    for (int i = 0; i < count && !search->is_stopped; i++) {
        dd_move move = take_best(moves + i, count - i);
        dd_card card = dd_card_to_play(move);
        if (failed.refuted & dd_only(card)) continue;
        dd_result result = dd_try_card(search, trick, card);
        dd_ordering_update_history(&search->ordering, trick, move, result.succeeds);
        if (result.succeeds) {
            *successful = card;
            return result;
        }
        note_failure(&failed, card, result.ranks);
    }
    return try_losing_cards(search, trick, failed);
}

/* The same, after the lead. Most of these turns need no ordering: the player must follow suit with
 * a loser, or has only equal cards. */
static dd_result try_replies(dd_search *search, dd_trick *trick)
{
    dd_cards legal = dd_legal_cards(trick);
    dd_card top = dd_highest(legal), reply;
    if (!(legal & (trick->winning | ~dd_whole_suit(dd_suit(top)))))
        return try_losing_cards(search, trick, (failures){0});
    if (dd_sequence_from(legal, dd_only(top)) != legal)
        return try_moves(search, trick, DD_NO_CARD, &reply);

    dd_cards opponent = trick->turn == DD_FOURTH ? 0 : trick->position->hands[trick->turn + 1];
    dd_result result =
        dd_try_card(search, trick, opponent & dd_above(top) ? dd_lowest(legal) : top);
    if (!result.succeeds) result.ranks = with_whole_sequences(result.ranks, legal);
    return result;
}

static dd_trick open_trick(const dd_search *search, const dd_position *position, int needed)
{
    dd_cards trumps = search->trumps == CR_NO_SUIT ? 0 : dd_whole_suit((int)search->trumps);
    return (dd_trick){
        .position = position, .trumps = trumps, .needed = needed, .winning = ~UINT64_C(0)};
}

/* Whether the leader's side can take `needed` tricks, from 1 to the number left. */
static dd_result search_position(dd_search *search, const dd_position *position, int needed)
{
    dd_result result;
    dd_card table_lead = DD_NO_CARD, lead = DD_NO_CARD;
    bool uses_table = position->tricks >= FEWEST_TRICKS_IN_TABLE;
    if (dd_bounds_decide(position, search->trumps, needed, &result)) return result;
    if (uses_table && dd_table_decides(&search->table, position, needed, &result, &table_lead))
        return result;

    dd_trick trick = open_trick(search, position, needed);
    result = try_moves(search, &trick, table_lead, &lead);
    if (uses_table && !search->is_stopped)
        dd_table_store(&search->table, position, needed, result, lead);
    return result;
}

/* Whether the side that led a finished trick gets the tricks that it needs. */
static dd_result search_after(dd_search *search, const dd_trick *trick)
{
    bool keeps_lead = trick->winner % 2 == DD_LEADER;
    int tricks_left = trick->position->tricks - 1;
    int winner_needs = keeps_lead ? trick->needed - 1 : tricks_left + 1 - trick->needed;
    dd_result result = {.succeeds = winner_needs <= 0};
    if (winner_needs > 0 && winner_needs <= tricks_left) {
        dd_position next;
        dd_next_position(trick, &next);
        result = search_position(search, &next, winner_needs);
    }
    return (dd_result){result.succeeds == keeps_lead, dd_ranks_before(trick, result.ranks)};
}

dd_result dd_try_card(dd_search *search, dd_trick *trick, dd_card card)
{
    if (++search->cards_played % CARDS_BETWEEN_POLLS == 0 && cr_should_stop(search->stop))
        search->is_stopped = true;
    int winner = trick->winner;
    dd_cards winning = trick->winning;
    dd_play(trick, card);
    dd_result result =
        trick->turn == CR_SEATS ? search_after(search, trick) : try_replies(search, trick);
    trick->turn--;
    trick->winner = winner;
    trick->winning = winning;
    return negated(result);
}

bool dd_can_take(dd_search *search, const dd_position *position, const dd_card *cards, int count,
                 int needed)
{
    if (needed <= 0 || needed > position->tricks) return needed <= 0;
    if (count == 0) return search_position(search, position, needed).succeeds;
    dd_trick trick = open_trick(search, position, needed);
    for (int i = 0; i < count - 1; i++) dd_play(&trick, cards[i]);
    bool is_leaders_side = trick.turn % 2 == DD_LEADER;
    return dd_try_card(search, &trick, cards[count - 1]).succeeds == is_leaders_side;
}

dd_search *dd_search_open(void *memory, size_t size, const dd_weights *weights, cr_stop stop)
{
    assert(size >= sizeof(dd_search) + DD_SMALLEST_TABLE);
    dd_search *search = memory;
    search->trumps = CR_NO_SUIT;
    search->stop = stop;
    search->is_stopped = false;
    search->cards_played = 0;
    search->observer = NULL;
    dd_table_open(&search->table, search + 1, size - sizeof *search);
    dd_ordering_open(&search->ordering, weights);
    return search;
}

void dd_search_set_trumps(dd_search *search, cr_suit trumps)
{
    if (trumps != search->trumps) dd_table_clear(&search->table);
    search->trumps = trumps;
}
