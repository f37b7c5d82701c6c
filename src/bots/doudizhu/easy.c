#include "bots/doudizhu/easy.h"

/* In the units of a plan's cost. */
enum {
    ENEMY_LEADS = 6,       /* what it is worth to take a trick from an enemy */
    ENEMY_NEARLY_OUT = 25, /* the same, where that enemy has few cards */
    FEW_CARDS = 4,
    PARTNER_LEADS = -8, /* only a low card that fits goes over a partner's */
    MERIT_PER_COST = DDZ_ONE / 64,
};

static int worth_of_trick(const ddz_outlook *outlook)
{
    const ddz_table *table = outlook->table;
    if (!table->last.cards) return 0;
    bool is_nearly_out = table->seats[table->last_place].size <= FEW_CARDS;
    if (ddz_are_enemies(outlook->place, table->last_place))
        return is_nearly_out ? ENEMY_NEARLY_OUT : ENEMY_LEADS;
    return is_nearly_out ? -ENEMY_NEARLY_OUT : PARTNER_LEADS;
}

int ddz_easy_merit(ddz_plans *plans, const ddz_outlook *outlook, cr_doudizhu_play move)
{
    int cost = ddz_plan_for(plans, outlook->table->rules, outlook->hand - move.cards).cost;
    return MERIT_PER_COST * ((move.cards ? worth_of_trick(outlook) : 0) - cost);
}

void ddz_easy_rank_listed(ddz_mind *mind, const ddz_outlook *outlook, int eagerness,
                          ddz_choices *choices)
{
    if (worth_of_trick(outlook) <= 0) eagerness = 0;
    for (int i = 0; i < mind->moves.count; i++) {
        ddz_choice choice = {.play = mind->moves.all[i]};
        choice.merit = ddz_easy_merit(&mind->plans, outlook, choice.play) +
                       (choice.play.cards ? eagerness : 0);
        ddz_choices_add(choices, 0, choice);
    }
    mind->work += (mind->moves.count + 1) / 2; /* a plan takes about half the time of a judgement */
}
