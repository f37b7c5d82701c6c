#include "bots/doudizhu/style.h"

#include "bots/doudizhu/easy.h"

enum {
    /* The loss of merit that makes a move half as likely. */
    NORMAL_HALVES_AT = DDZ_ONE / 50,
    EASY_HALVES_AT = DDZ_ONE / 64,
    BEST_ODDS = 1 << 12,
    ODD_MOVES = 100, /* anybody makes a given senseless move once in this many turns */
};

void ddz_style_choices(ddz_mind *mind, ddz_style style, const ddz_outlook *outlook,
                       ddz_choices *choices)
{
    ddz_mind_list(mind, outlook, choices);
    if (mind->moves.count == 1) {
        ddz_choices_add(choices, 0, (ddz_choice){.play = mind->moves.all[0]});
    } else if (style == DDZ_LIKE_NORMAL) {
        ddz_position position;
        ddz_position_open(&position, mind, *outlook);
        ddz_judge_listed(mind, &position, choices);
    } else {
        ddz_easy_rank_listed(mind, outlook, style == DDZ_LIKE_EAGER ? DDZ_ONE : 0, choices);
    }
}

int ddz_surprise_at(int part, int whole)
{
    int surprise = 0;
    /* DDZ_HALVING of these steps double a number. */
    for (int64_t grown = (int64_t)part << 16; grown < (int64_t)whole << 16; grown += grown / 11)
        surprise++;
    return surprise;
}

/* They halve with each `halves_at` of merit lost, and fall in a straight line between. */
static int odds_of(int loss, int halves_at)
{
    int odds = BEST_ODDS;
    for (; loss >= halves_at && odds; loss -= halves_at) odds /= 2;
    return odds - odds * loss / (2 * halves_at);
}

int ddz_style_surprise(ddz_mind *mind, ddz_style style, const ddz_outlook *outlook,
                       cr_doudizhu_play move)
{
    ddz_choices choices;
    ddz_style_choices(mind, style, outlook, &choices);
    int halves_at = style == DDZ_LIKE_NORMAL ? NORMAL_HALVES_AT : EASY_HALVES_AT;
    int for_move = 0;
    int for_all = 0;
    for (int i = 0; i < choices.count; i++) {
        int odds = odds_of(choices.all[0].merit - choices.all[i].merit, halves_at);
        for_all += odds;
        if (choices.all[i].play.cards == move.cards) for_move += odds;
    }
    /* Nobody overlooks going out. */
    if (choices.all[0].play.cards == outlook->hand) return ddz_surprise_at(1, BEST_ODDS);
    return ddz_surprise_at(for_move + for_all / ODD_MOVES + 1, for_all);
}
