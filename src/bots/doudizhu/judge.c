#include "bots/doudizhu/judge.h"

#include "bots/doudizhu/candidates.h"

/* Playing for points alone loses more games than it is worth to a person. */
enum { POINTS_IN_TENTHS = 2 };

/* It does not know whom it has met, so it picks the move that does best against both kinds. */
enum { BEGINNERS_IN_TENTHS = 6 };

/* What other work costs, in moves judged. */
enum { WORK_PER_POSITION = 2, PLAYS_LISTED_PER_WORK = 32 };

void ddz_choices_add(ddz_choices *choices, int first, ddz_choice choice)
{
    int place = choices->count;
    if (place < DDZ_MOST_CHOICES) choices->count++;
    for (; place > first && choices->all[place - 1].merit < choice.merit; place--)
        if (place < DDZ_MOST_CHOICES) choices->all[place] = choices->all[place - 1];
    if (place < DDZ_MOST_CHOICES) choices->all[place] = choice;
}

void ddz_position_open(ddz_position *position, ddz_mind *mind, ddz_outlook outlook)
{
    *position = (ddz_position){.outlook = outlook};
    ddz_inputs inputs;
    inputs.count = 0;
    ddz_add_position(&inputs, &outlook);
    ddz_network_add(mind->network, &inputs, &position->sums);
    mind->work += WORK_PER_POSITION;
}

int ddz_merit(ddz_value value, int doubling)
{
    return ((10 - POINTS_IN_TENTHS) * (2 * value.win - DDZ_ONE) +
            POINTS_IN_TENTHS * doubling * value.points) /
           10;
}

ddz_choice ddz_judge(ddz_mind *mind, const ddz_position *position, const cr_doudizhu_play *move)
{
    const ddz_outlook *outlook = &position->outlook;
    ddz_choice choice = {.play = move ? *move : (cr_doudizhu_play){0}};
    if (choice.play.cards == outlook->hand) {
        bool is_spring = ddz_table_allows_spring(outlook->table, outlook->place);
        ddz_value won = {DDZ_ONE, (1 + is_spring) * DDZ_ONE};
        choice.values = (ddz_values){{won, won}};
    } else {
        ddz_plan after =
            ddz_plan_for(&mind->plans, outlook->table->rules, outlook->hand - choice.play.cards);
        ddz_inputs inputs;
        inputs.count = 0;
        ddz_add_move(&inputs, outlook, move, &after);
        choice.values = ddz_network_judge(mind->network, outlook->place, &position->sums, &inputs);
    }
    int doubling = ddz_doubling_of(choice.play);
    choice.merit =
        ((10 - BEGINNERS_IN_TENTHS) * ddz_merit(choice.values.against[DDZ_EQUALS], doubling) +
         BEGINNERS_IN_TENTHS * ddz_merit(choice.values.against[DDZ_BEGINNERS], doubling)) /
        10;
    mind->work++;
    return choice;
}

void ddz_mind_list(ddz_mind *mind, const ddz_outlook *outlook, ddz_choices *choices)
{
    mind->moves.count = choices->count = 0;
    mind->work += ddz_list_candidates(outlook, &mind->plans, &mind->moves) / PLAYS_LISTED_PER_WORK;
    /* So that a caller always has a move, even without memory. */
    choices->all[0] = (ddz_choice){0};
}

void ddz_judge_listed(ddz_mind *mind, const ddz_position *position, ddz_choices *choices)
{
    for (int i = 0; i < mind->moves.count; i++)
        ddz_choices_add(choices, 0, ddz_judge(mind, position, &mind->moves.all[i]));
}
