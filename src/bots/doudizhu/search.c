#include "bots/doudizhu/search.h"

#include "bots/doudizhu/belief.h"

enum {
    MOVES = 5,                 /* the most that are played out */
    MARGIN = DDZ_ONE * 3 / 10, /* in merit: a move further behind the best is not */
    DEPTH = 18,                /* moves after ours, before the network judges a playout */
    WORK = 72000,              /* the most, in moves judged */
    DEALS_PER_HEAT = 8,
    MOST_DEALS = 50 * DEALS_PER_HEAT,
    PRIOR_DEALS = 12,        /* how many playouts the network's own judgement counts for */
    SURE = 5,                /* the square of the standard errors by which a move must trail */
    TRIFLE = DDZ_ONE / 100,  /* a gain in merit that is not worth looking for */
    USUAL_GAP = DDZ_ONE / 2, /* between two moves' playouts on one deal */
};

/* A move in the race. Its choice's merit is the estimate so far. */
typedef struct {
    ddz_choice choice;
    int results[MOST_DEALS];
    int64_t sum, prior_sum;
} runner;

/* Each place plays from its own view of the deal, and the last move is ours again. The others'
 * estimates would mislead, since they cannot see what a move did to our hand. */
static int play_out(ddz_mind *mind, const ddz_outlook *ours, ddz_guess guess, cr_doudizhu_play move)
{
    ddz_table table = *ours->table;
    ddz_outlook outlook = ddz_outlook_of(&table, ours->place, ours->hand);
    for (int left = DEPTH; left > 0 && move.cards != outlook.hand; left--) {
        guess.hands[table.turn] -= move.cards;
        ddz_table_play(&table, move);
        outlook = ddz_outlook_of(&table, table.turn, guess.hands[table.turn]);
        ddz_choices choices;
        ddz_style_choices(mind, guess.styles[table.turn], &outlook, &choices);
        move = choices.all[0].play;
    }
    int doubling = ddz_doubling_of(move) << (table.bombs - ours->table->bombs);
    ddz_position position;
    ddz_position_open(&position, mind, outlook);
    ddz_values values = ddz_judge(mind, &position, &move).values;
    int merit = ddz_merit(values.against[ddz_guessed_enemy(&guess, ours->place)], doubling);
    return ddz_are_enemies(ours->place, outlook.place) ? -merit : merit;
}

/* Notes the move's result on the deal with this number, from 0. */
static void record(runner *move, const ddz_outlook *outlook, ddz_guess guess, int deal, int result)
{
    ddz_choice *choice = &move->choice;
    move->sum += move->results[deal] = result;
    move->prior_sum += ddz_merit(choice->values.against[ddz_guessed_enemy(&guess, outlook->place)],
                                 ddz_doubling_of(choice->play));
    int deals = deal + 1;
    choice->merit =
        (int)((move->sum + PRIOR_DEALS * move->prior_sum / deals) / (deals + PRIOR_DEALS));
}

/* One usual gap is added to those seen, since a few deals may all give the same result. */
static bool may_overtake(const runner *move, const runner *leader, int deals)
{
    int64_t mean = (leader->sum - move->sum) / deals;
    int64_t squares = (int64_t)USUAL_GAP * USUAL_GAP;
    for (int deal = 0; deal < deals; deal++) {
        int64_t deviation = leader->results[deal] - move->results[deal] - mean;
        squares += deviation * deviation;
    }
    int64_t lead = leader->choice.merit - move->choice.merit + TRIFLE;
    return lead * lead * (deals + PRIOR_DEALS) < SURE * squares / deals;
}

static void move_to(runner **order, int from, int to)
{
    runner *moved = order[from];
    for (int step = from < to ? 1 : -1; from != to; from += step) order[from] = order[from + step];
    order[to] = moved;
}

/* Sorts the `count` that are still running, and puts those that drop out behind the rest. Returns
 * how many go on. */
static int end_heat(runner **order, int count, int deals)
{
    for (int i = 1; i < count; i++) {
        int place = i;
        while (place > 0 && order[place - 1]->choice.merit < order[i]->choice.merit) place--;
        move_to(order, i, place);
    }
    for (int i = count - 1; i > 0; i--)
        if (!may_overtake(order[i], order[0], deals)) move_to(order, i, --count);
    return count;
}

void ddz_search(ddz_mind *mind, const cr_doudizhu_view *view, const ddz_outlook *outlook,
                uint64_t seed, ddz_choices *choices)
{
    runner runners[MOVES];
    runner *order[MOVES];
    int count = 0;
    for (; count < MOVES && count < choices->count; count++) {
        if (choices->all[0].merit - choices->all[count].merit >= MARGIN) break;
        runners[count] = (runner){.choice = choices->all[count]};
        order[count] = &runners[count];
    }
    if (count < 2) return;

    int64_t end = mind->work + WORK;
    ddz_belief belief;
    ddz_belief_open(&belief, mind, view, outlook, seed);
    for (int deal = 0, running = count; running > 1 && deal < MOST_DEALS; deal++) {
        ddz_guess previous = belief.guess;
        ddz_guess guess = ddz_belief_next(&belief, mind);
        bool is_repeat = deal > 0 && ddz_is_same_guess(&guess, &previous);
        for (int i = 0; i < running; i++) {
            runner *move = order[i];
            int result = is_repeat ? move->results[deal - 1]
                                   : play_out(mind, outlook, guess, move->choice.play);
            record(move, outlook, guess, deal, result);
        }
        bool is_last = mind->work >= end;
        if (is_last || (deal + 1) % DEALS_PER_HEAT == 0)
            running = end_heat(order, running, deal + 1);
        if (is_last) break;
    }
    for (int i = 0; i < count; i++) choices->all[i] = order[i]->choice;
}
