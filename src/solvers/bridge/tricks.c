#include "solvers/bridge/tricks.h"

/* A point in a line of play. */
typedef struct {
    cr_bridge_cards hands[CR_SEATS]; /* at the start of the trick */
    cr_seat leader;
    dd_position position;
    cr_bridge_card trick[CR_SEATS];
    int count;  /* of cards in the trick */
    int won[2]; /* by side */
} play_state;

static play_state start_of(const dd_line *line, cr_seat leader)
{
    play_state state = {.leader = leader, .position = dd_position_of(line->hands, leader)};
    memcpy(state.hands, line->hands, sizeof state.hands);
    return state;
}

static cr_seat turn_of(const play_state *state)
{
    return cr_seat_after(state->leader, state->count);
}

static void play_card(play_state *state, cr_suit strain, cr_bridge_card card)
{
    state->trick[state->count++] = card;
    if (state->count < CR_SEATS) return;
    for (int i = 0; i < CR_SEATS; i++)
        state->hands[cr_seat_after(state->leader, i)] ^= cr_bridge_only(state->trick[i]);
    state->leader =
        cr_seat_after(state->leader, cr_bridge_winning_place(state->trick, CR_SEATS, strain));
    state->won[cr_side_of(state->leader)]++;
    state->position = dd_position_of(state->hands, state->leader);
    state->count = 0;
}

static cr_bridge_cards cards_in_play(const play_state *state)
{
    return state->hands[0] | state->hands[1] | state->hands[2] | state->hands[3];
}

/* Whether a side can end with `total` tricks, counting those that it has won. */
static bool can_total(dd_search *search, const play_state *state, cr_side side, int total)
{
    dd_card cards[CR_SEATS] = {0};
    for (int i = 0; i < state->count; i++)
        cards[i] = dd_card_of(state->trick[i], cards_in_play(state));
    int needed = total - state->won[side];
    bool leads = side == cr_side_of(state->leader);
    if (!leads) needed = state->position.tricks + 1 - needed;
    return dd_can_take(search, &state->position, cards, state->count, needed) == leads;
}

/* A side's total, which is known to be at most `most`. */
static int total_up_to(dd_search *search, const play_state *state, cr_side side, int most)
{
    while (most > 0 && !can_total(search, state, side, most)) most--;
    return most;
}

/* Steps from the guess by one: a question far from the truth is cheap, but a guess is seldom far.
 */
static int total_near(dd_search *search, const play_state *state, cr_side side, int guess)
{
    if (!can_total(search, state, side, guess)) return total_up_to(search, state, side, guess - 1);
    while (guess < CR_BRIDGE_HAND && can_total(search, state, side, guess + 1)) guess++;
    return guess;
}

/* A rough total, from the side's share of the high cards and of the trumps. */
static int guess_total(const play_state *state, cr_suit strain, cr_side side)
{
    const dd_position *position = &state->position;
    int seat = side != cr_side_of(state->leader);
    dd_cards ours = position->hands[seat] | position->hands[seat + 2];
    dd_cards theirs = position->hands[1 - seat] | position->hands[3 - seat];
    int lead = 0; /* in points, with 4 for the top card of a suit and 1 for its fourth */
    for (int rank = 0; rank < 4; rank++)
        lead += (4 - rank) * (cr_bridge_count(ours & DD_TOP_CARDS << rank) -
                              cr_bridge_count(theirs & DD_TOP_CARDS << rank));
    if (strain != CR_NO_SUIT)
        lead += 2 * (cr_bridge_count(ours & dd_whole_suit((int)strain)) -
                     cr_bridge_count(theirs & dd_whole_suit((int)strain)));
    int tricks = position->tricks * (60 + 2 * lead + 9) / 120;
    return state->won[side] + (tricks < 0                  ? 0
                               : tricks > position->tricks ? position->tricks
                                                           : tricks);
}

void dd_count_makeable(dd_search *search, const dd_line *line, uint8_t tricks[CR_SEATS])
{
    dd_search_set_trumps(search, line->strain);
    int north_south = 0;
    static const cr_seat leaders[] = {CR_EAST, CR_WEST, CR_NORTH, CR_SOUTH};
    for (int i = 0; i < CR_SEATS; i++) {
        play_state state = start_of(line, leaders[i]);
        if (i == 0) north_south = guess_total(&state, line->strain, CR_NORTH_SOUTH);
        north_south = total_near(search, &state, CR_NORTH_SOUTH, north_south);
        cr_seat declarer = cr_seat_after(leaders[i], 3);
        tricks[declarer] =
            (uint8_t)(cr_side_of(declarer) == CR_NORTH_SOUTH ? north_south
                                                             : state.position.tricks - north_south);
    }
}

void dd_value_cards(dd_search *search, const dd_line *line, uint8_t tricks[64])
{
    dd_search_set_trumps(search, line->strain);
    play_state state = start_of(line, line->leader);
    for (int i = 0; i < line->play_count; i++) play_card(&state, line->strain, line->play[i]);
    cr_side side = cr_side_of(turn_of(&state));
    int best = total_near(search, &state, side, guess_total(&state, line->strain, side));

    cr_bridge_cards legal = state.hands[turn_of(&state)];
    if (state.count && legal & cr_bridge_whole_suit(cr_bridge_suit(state.trick[0])))
        legal &= cr_bridge_whole_suit(cr_bridge_suit(state.trick[0]));
    dd_card previous = DD_NO_CARD;
    int total = 0;
    for (; legal; legal &= legal - 1) {
        cr_bridge_card card = (cr_bridge_card)__builtin_ctzll(legal);
        dd_card place = dd_card_of(card, cards_in_play(&state));
        if (place != previous - 1) { /* or else it touches the card before, and is its equal */
            play_state after = state;
            play_card(&after, line->strain, card);
            total = total_up_to(search, &after, side, best);
        }
        tricks[card] = (uint8_t)(total - state.won[side]);
        previous = place;
    }
}

void dd_value_play(dd_search *search, const dd_line *line, uint8_t totals[CR_BRIDGE_DECK + 1])
{
    dd_search_set_trumps(search, line->strain);
    play_state state = start_of(line, line->leader);
    int all_tricks = state.position.tricks;
    cr_side declaring = cr_side_of(cr_seat_after(line->leader, 1));
    int total = total_near(search, &state, declaring, guess_total(&state, line->strain, declaring));
    totals[0] = (uint8_t)total;
    for (int i = 0; i < line->play_count; i++) {
        /* A card can only cost the side that plays it. */
        cr_side side = cr_side_of(turn_of(&state));
        play_card(&state, line->strain, line->play[i]);
        total = side == declaring
                    ? total_up_to(search, &state, side, total)
                    : all_tricks - total_up_to(search, &state, side, all_tricks - total);
        totals[i + 1] = (uint8_t)total;
    }
}
