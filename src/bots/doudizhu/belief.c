#include "bots/doudizhu/belief.h"

#include <limits.h>

enum {
    CHANGES_PER_GUESS = 6, /* tried, whether or not they are kept */
    GUESSES_TO_SETTLE = 8,
    CARDS_REDEALT = 10, /* the most from each hand, in one change */
    CHANGES_PER_STYLE = 4,
};

bool ddz_is_same_guess(const ddz_guess *a, const ddz_guess *b)
{
    for (int place = 0; place < DDZ_PLACES; place++)
        if (a->hands[place] != b->hands[place] || a->styles[place] != b->styles[place])
            return false;
    return true;
}

static void recall_moves(ddz_belief *belief, const cr_doudizhu_view *view)
{
    for (int i = view->play_count - 1; i >= 0 && belief->recalled_count < DDZ_RECALLED_MOVES; i--) {
        if (i % DDZ_PLACES == belief->outlook->place) continue;
        belief->recalled[belief->recalled_count].table = ddz_table_at(view, i);
        belief->recalled[belief->recalled_count++].play = view->plays[i];
    }
}

/* `count` of the cards at random, or all of them if there are fewer. */
static cr_doudizhu_cards draw(cr_doudizhu_cards cards, int count, cr_random *random)
{
    int ranks[CR_DOUDIZHU_CARDS];
    cr_doudizhu_cards drawn = 0;
    for (int left = cr_doudizhu_list(cards, ranks); left > 0 && count > 0; count--) {
        int index = cr_random_below(random, left);
        drawn += cr_doudizhu_one(ranks[index]);
        ranks[index] = ranks[--left];
    }
    return drawn;
}

/* Takes up to `count` hidden cards from each of the other hands, and deals them again. */
static void redeal(ddz_belief *belief, int count, ddz_guess *guess)
{
    const ddz_seat *seats = belief->outlook->table->seats;
    int next = ddz_place_after(belief->outlook->place, 1);
    int last = ddz_place_after(next, 1);
    cr_random *random = &belief->random;
    cr_doudizhu_cards from_next = draw(guess->hands[next] - seats[next].known, count, random);
    cr_doudizhu_cards from_last = draw(guess->hands[last] - seats[last].known, count, random);
    cr_doudizhu_cards to_next = draw(from_next + from_last, cr_doudizhu_count(from_next), random);
    guess->hands[next] += to_next - from_next;
    guess->hands[last] += from_next - to_next;
}

static void restyle(ddz_belief *belief, ddz_guess *guess)
{
    ddz_style style = (ddz_style)cr_random_below(&belief->random, DDZ_STYLES);
    for (int place = 0; place < DDZ_PLACES; place++)
        if (ddz_are_enemies(belief->outlook->place, place)) guess->styles[place] = style;
}

/* It stops counting once it is over the limit. */
static int surprise_of(const ddz_belief *belief, ddz_mind *mind, ddz_guess guess, int limit)
{
    int surprise = 0;
    for (int i = 0; i < belief->recalled_count && surprise <= limit; i++) {
        const ddz_table *table = &belief->recalled[i].table;
        cr_doudizhu_play play = belief->recalled[i].play;
        guess.hands[table->turn] += play.cards;
        ddz_outlook theirs = ddz_outlook_of(table, table->turn, guess.hands[table->turn]);
        surprise += ddz_style_surprise(mind, guess.styles[table->turn], &theirs, play);
    }
    return surprise;
}

/* A change that makes the moves half as likely is kept half of the time. */
static void try_change(ddz_belief *belief, ddz_mind *mind)
{
    enum { LOTS = 1 << 15 };
    ddz_guess changed = belief->guess;
    if (cr_random_below(&belief->random, CHANGES_PER_STYLE) == 0) restyle(belief, &changed);
    redeal(belief, 1 + cr_random_below(&belief->random, CARDS_REDEALT), &changed);
    int limit =
        belief->surprise + ddz_surprise_at(1 + cr_random_below(&belief->random, LOTS), LOTS);
    if (ddz_is_same_guess(&changed, &belief->guess)) return;
    int surprise = surprise_of(belief, mind, changed, limit);
    if (surprise > limit) return;
    belief->guess = changed;
    belief->surprise = surprise;
}

ddz_guess ddz_belief_next(ddz_belief *belief, ddz_mind *mind)
{
    for (int i = 0; i < CHANGES_PER_GUESS; i++) try_change(belief, mind);
    return belief->guess;
}

void ddz_belief_open(ddz_belief *belief, ddz_mind *mind, const cr_doudizhu_view *view,
                     const ddz_outlook *outlook, uint64_t seed)
{
    *belief = (ddz_belief){.outlook = outlook, .random = cr_random_seeded(seed)};
    recall_moves(belief, view);

    int next = ddz_place_after(outlook->place, 1);
    const ddz_seat *seat = &outlook->table->seats[next];
    cr_doudizhu_cards *hands = belief->guess.hands;
    hands[outlook->place] = outlook->hand;
    hands[next] = seat->known + draw(outlook->hidden, seat->size - cr_doudizhu_count(seat->known),
                                     &belief->random);
    hands[ddz_place_after(next, 1)] = outlook->unseen - hands[next];
    restyle(belief, &belief->guess);
    belief->surprise = surprise_of(belief, mind, belief->guess, INT_MAX);
    for (int i = 0; i < GUESSES_TO_SETTLE; i++) ddz_belief_next(belief, mind);
}
