#include "bots/bridge/play/player.h"

#include "bots/bridge/play/cash_out.h"
#include "bots/bridge/play/heuristics.h"

/* The deals of the first tricks are by far the slowest to solve, and so early it hardly ever pays
 * to unblock. */
static bool must_follow_low(const cr_bridge_round *round, cr_bridge_cards legal)
{
    enum { SLOW_TRICKS = 3 };
    int index = round->play_count / CR_SEATS;
    cr_bridge_trick trick = cr_bridge_trick_at(round, index);
    if (index >= SLOW_TRICKS || !trick.count || !in_suit(legal, cr_bridge_suit(trick.cards[0])))
        return false;
    cr_bridge_card winning = trick.cards[cr_bridge_winning_place(
        trick.cards, trick.count, cr_bridge_strain(round->contract.bid))];
    return !above(legal, winning);
}

bool play_needs_solver(const bridge_view *view, bot_level level)
{
    const cr_bridge_round *round = &view->round;
    cr_bridge_cards legal = cr_bridge_legal_cards(round);
    return level != BOT_EASY && round->play_count > 0 &&
           play_equals(round, lowest_of(legal)) != legal && !must_follow_low(round, legal);
}

dd_status play_choose(const bridge_view *view, const play_options *options, cr_bridge_card *card)
{
    play_position at;
    play_read_position(&at, view);
    cr_bridge_cards winners = play_cash_out(&at);
    cr_bridge_cards best = winners ? winners : at.legal;
    dd_status status = play_needs_solver(view, options->level)
                           ? play_search(&at, options, winners, &best)
                           : DD_ANSWERED;
    *card = play_by_heuristics(&at, best, options->seed);
    return status;
}
