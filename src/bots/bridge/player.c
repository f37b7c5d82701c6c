#include "bots/bridge/player.h"

#include "bots/bridge/thumb.h"

bool play_needs_solver(const bridge_view *view, bot_level level)
{
    cr_bridge_cards legal = cr_bridge_legal_cards(&view->round);
    return level != BOT_EASY && view->round.play_count > 0 &&
           play_equals(&view->round, lowest_of(legal)) != legal;
}

cr_dd_status play_choose(const bridge_view *view, const play_options *options, cr_bridge_card *card)
{
    play_position at = play_position_of(view);
    cr_bridge_cards best = at.legal;
    cr_dd_status status =
        play_needs_solver(view, options->level) ? play_search(&at, options, &best) : CR_DD_ANSWERED;
    *card = play_by_thumb(&at, best, options->seed);
    return status;
}
