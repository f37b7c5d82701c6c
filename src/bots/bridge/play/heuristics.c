#include "bots/bridge/play/heuristics.h"

#include <assert.h>

#include "bots/bridge/play/declarer.h"
#include "bots/bridge/play/defender.h"
#include "bots/bridge/play/discard.h"
#include "bots/bridge/play/follow.h"
#include "bots/bridge/play/opening_lead.h"
#include "bots/bridge/play/signals.h"

/* A sequence is led from the top. Small cards that happen to touch are no sequence. */
static cr_bridge_card lead_among_equals(const play_position *at, cr_bridge_card card)
{
    cr_bridge_card top = highest_of(play_equals(at->round, card));
    return is_honour(top) || !above(at->theirs, top) ? top : card;
}

static play_plan plan_lead(const play_position *at, cr_bridge_cards choices, cr_suit suit)
{
    enum { SECOND_CHOICE = 20 };
    if (at->round->play_count == 0) return play_plan_opening_lead(at, at->hand, suit);
    play_plan plan =
        at->is_declaring ? play_plan_declarers_lead(at, suit) : play_plan_defenders_lead(at, suit);
    if (!holds(choices, plan.card))
        plan = (play_plan){lowest_of(in_suit(choices, suit)), plan.score - SECOND_CHOICE};
    plan.card = lead_among_equals(at, plan.card);
    return plan;
}

typedef play_plan planner(const play_position *at, cr_bridge_cards choices, cr_suit suit);

static cr_bridge_card best_of_suits(planner *plan_for, const play_position *at,
                                    cr_bridge_cards choices, uint64_t seed)
{
    play_plan best = {0};
    for (unsigned i = 0; i < 4; i++) {
        cr_suit suit = (cr_suit)((seed + i) % 4);
        if (!in_suit(choices, suit)) continue;
        play_plan plan = plan_for(at, choices, suit);
        if (!best.card || plan.score > best.score) best = plan;
    }
    return best.card;
}

cr_bridge_card play_by_heuristics(const play_position *at, cr_bridge_cards choices, uint64_t seed)
{
    assert(choices && !(choices & ~at->legal));
    if (at->trick.count == 0) return best_of_suits(plan_lead, at, choices, seed);
    cr_bridge_card card = play_try_to_win_trick(at);
    if (holds(choices, card)) return lowest_of(play_equals(at->round, card));
    card = best_of_suits(play_plan_discard, at, choices, seed);
    return play_with_signal(at, lowest_of(play_equals(at->round, card)), choices);
}
