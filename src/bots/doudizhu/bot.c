#include "bots/doudizhu/bot.h"

#include "bots/doudizhu/easy.h"
#include "bots/doudizhu/search.h"

enum {
    WHIM = DDZ_ONE / 200, /* how far the seed can move a choice's merit */
    QUICK_LEAD = 12,      /* cards in hand */
    LEAST_CHANCE_TO_BID = DDZ_ONE * 47 / 100,
    FOR_A_BLUFF = 100 * DDZ_ONE,
    /* A double gains whenever points are expected; these allow for the estimate's error. */
    POINTS_TO_DOUBLE = DDZ_ONE / 10,
    POINTS_TO_SUPER_DOUBLE = DDZ_ONE / 2,
};

static int whim(uint64_t *seed)
{
    return (int)(cr_splitmix(seed) % WHIM);
}

static bool passes_last(const cr_doudizhu_view *view, int bid)
{
    return view->bid_count == CR_DOUDIZHU_SEATS - 1 && view->bids[0] + view->bids[1] + bid == 0;
}

static ddz_value judge_bid(const ddz_mind *mind, const cr_doudizhu_view *view, const ddz_plan *plan,
                           int bid)
{
    if (passes_last(view, bid)) return (ddz_value){DDZ_ONE / 2, 0};
    ddz_inputs inputs = {0};
    ddz_add_bid(&inputs, view, bid, plan);
    return ddz_network_judge(mind->network, DDZ_BIDDING_HEAD, &(ddz_sums){0}, &inputs)
        .against[DDZ_EQUALS];
}

/* Against itself the bot would learn to bid on nothing, sure of being outbid. People do not oblige,
 * so it bids only with a hand that could be landlord after two passes. */
static void choose_bid(const ddz_mind *mind, const cr_doudizhu_view *view, uint64_t seed,
                       ddz_choices *choices)
{
    /* The mind's plans are for the play, whose rules may have a wild. */
    ddz_plan plan = ddz_plan_of(view->rules, view->hand);
    cr_doudizhu_view after_passes = {
        .rules = view->rules, .bidding = view->bidding, .bid_count = CR_DOUDIZHU_SEATS - 1};
    bool is_bluff = judge_bid(mind, &after_passes, &plan, 1).win < LEAST_CHANCE_TO_BID;
    for (int bid = 0; bid <= CR_HIGHEST_BID; bid++) {
        if (!(view->legal_numbers >> bid & 1)) continue;
        ddz_value value = judge_bid(mind, view, &plan, bid);
        ddz_choice choice = {.number = bid, .values.against[DDZ_EQUALS] = value};
        choice.merit = value.points + whim(&seed) - (bid && is_bluff ? FOR_A_BLUFF : 0);
        ddz_choices_add(choices, 0, choice);
    }
}

static void choose_double(ddz_mind *mind, const cr_doudizhu_view *view,
                          const ddz_position *position, ddz_choices *choices)
{
    ddz_choice choice = ddz_judge(mind, position, NULL);
    int points = choice.values.against[DDZ_EQUALS].points;
    for (choice.number = 1; choice.number <= CR_HIGHEST_DOUBLE; choice.number *= 2) {
        if (!(view->legal_numbers >> choice.number & 1)) continue;
        choice.merit = (choice.number >= 2 ? points - POINTS_TO_DOUBLE : 0) +
                       (choice.number == 4 ? 2 * (points - POINTS_TO_SUPER_DOUBLE) : 0);
        ddz_choices_add(choices, 0, choice);
    }
}

static bool is_listed(const ddz_choices *choices, cr_doudizhu_play move)
{
    for (int i = 0; i < choices->count; i++)
        if (cr_doudizhu_compare(&choices->all[i].play, &move) == 0) return true;
    return false;
}

static void add_other_moves(ddz_mind *mind, const ddz_position *position, ddz_choices *choices)
{
    const ddz_table *table = position->outlook.table;
    int candidates = choices->count;
    mind->moves.count = 0;
    cr_doudizhu_generate(table->rules, position->outlook.hand, table->last, &mind->moves);
    cr_doudizhu_order_moves(table->last, &mind->moves);
    for (int i = 0; i < mind->moves.count && candidates < DDZ_MOST_CHOICES; i++) {
        const cr_doudizhu_play *move = &mind->moves.all[i];
        bool is_worth_judging = choices->count < DDZ_MOST_CHOICES || !move->cards;
        if (is_worth_judging && !is_listed(choices, *move))
            ddz_choices_add(choices, candidates, ddz_judge(mind, position, move));
    }
}

static void choose_play(ddz_mind *mind, const cr_doudizhu_view *view, const ddz_position *position,
                        ddz_options options, ddz_choices *choices)
{
    ddz_choices judged;
    ddz_mind_list(mind, &position->outlook, &judged);
    ddz_judge_listed(mind, position, &judged);
    for (int i = 0; i < judged.count; i++) {
        ddz_choice choice = judged.all[i];
        if (options.level == BOT_EASY)
            choice.merit = ddz_easy_merit(&mind->plans, &position->outlook, choice.play);
        choice.merit += whim(&options.seed);
        ddz_choices_add(choices, 0, choice);
    }
    if (options.level == BOT_STRONG)
        ddz_search(mind, view, &position->outlook, options.seed, choices);
    if (options.lists_all) add_other_moves(mind, position, choices);
}

bool ddz_bot_choose(ddz_mind *mind, const cr_doudizhu_view *view, ddz_options options,
                    ddz_choices *choices)
{
    choices->count = 0;
    options.seed = cr_splitmix(&options.seed) ^ view->hand;
    if (view->phase == CR_DOUDIZHU_BIDDING) {
        choose_bid(mind, view, options.seed, choices);
        return true;
    }
    ddz_table table = ddz_table_at(view, view->play_count);
    ddz_position position;
    ddz_position_open(&position, mind,
                      ddz_outlook_of(&table, ddz_place_of(view, view->seat), view->hand));
    if (view->phase == CR_DOUDIZHU_DOUBLING)
        choose_double(mind, view, &position, choices);
    else
        choose_play(mind, view, &position, options, choices);
    return !mind->moves.is_incomplete;
}

bool ddz_bot_is_quick(const cr_doudizhu_view *view, ddz_options options)
{
    if (view->phase != CR_DOUDIZHU_PLAY) return true;
    if (options.level == BOT_STRONG || cr_doudizhu_wilds_in(view->rules, view->hand)) return false;
    return cr_doudizhu_count(view->hand) <= QUICK_LEAD ||
           ddz_table_at(view, view->play_count).last.cards;
}
