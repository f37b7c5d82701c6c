#include "bots/doudizhu/search.h"

enum {
    MOVES = 4,                 /* the most that are played out */
    MARGIN = DDZ_ONE * 3 / 10, /* in merit: a move further behind the best is not */
    WORK = 24000,              /* in moves judged */
    MOST_DEALS = 200,
    DEALS_PER_KEPT = 3,
    RECALLED_PLAYS = 9,        /* how far back a deal must explain the others' moves */
    MOST_REGRET = DDZ_ONE / 4, /* one odd move tells little, since people make them */
    DEPTH = 9,                 /* moves after ours, before the network judges a playout */
    PRIOR_DEALS = 6,           /* how many playouts the network's own judgement counts for */
};

typedef struct {
    cr_doudizhu_cards hands[DDZ_PLACES];
} deal;

static deal sample(const ddz_outlook *outlook, cr_random *random)
{
    int ranks[CR_DOUDIZHU_CARDS];
    int left = cr_doudizhu_list(outlook->hidden, ranks);
    int next = ddz_place_after(outlook->place, 1);
    const ddz_seat *seat = &outlook->table->seats[next];
    deal dealt;
    dealt.hands[next] = seat->known;
    for (int size = cr_doudizhu_count(seat->known); size < seat->size; size++) {
        int drawn = cr_random_below(random, left);
        dealt.hands[next] += cr_doudizhu_one(ranks[drawn]);
        ranks[drawn] = ranks[--left];
    }
    dealt.hands[outlook->place] = outlook->hand;
    dealt.hands[ddz_place_after(next, 1)] = outlook->unseen - dealt.hands[next];
    return dealt;
}

/* The latest moves, and the table before the first of them. */
typedef struct {
    ddz_table table;
    const cr_doudizhu_play *plays;
    int count;
} history;

/* How much worse than their best the others' latest moves would have been, with these cards. */
static int regret_of(ddz_mind *mind, const history *past, int our_place, deal dealt)
{
    ddz_table table = past->table;
    for (int i = 0; i < past->count; i++)
        dealt.hands[ddz_place_after(table.turn, i)] += past->plays[i].cards;
    int regret = 0;
    for (int i = 0; i < past->count; i++) {
        if (table.turn != our_place) {
            ddz_position position;
            ddz_choices choices;
            ddz_position_open(&position, mind,
                              ddz_outlook_of(&table, table.turn, dealt.hands[table.turn]));
            ddz_judge_candidates(mind, &position, &choices);
            int lost = 0;
            if (choices.all[0].play.cards != past->plays[i].cards)
                lost = choices.all[0].merit - ddz_judge(mind, &position, &past->plays[i]).merit;
            if (lost > 0) regret += lost < MOST_REGRET ? lost : MOST_REGRET;
            if (choices.all[0].play.cards == position.outlook.hand)
                regret += DDZ_ONE; /* it would have gone out */
        }
        dealt.hands[table.turn] -= past->plays[i].cards;
        ddz_table_play(&table, past->plays[i]);
    }
    return regret;
}

static deal likely_deal(ddz_mind *mind, const history *past, const ddz_outlook *outlook,
                        cr_random *random)
{
    deal best = sample(outlook, random);
    int least = regret_of(mind, past, outlook->place, best);
    for (int tries = 1; tries < DEALS_PER_KEPT && least > 0; tries++) {
        deal dealt = sample(outlook, random);
        int regret = regret_of(mind, past, outlook->place, dealt);
        if (regret >= least) continue;
        least = regret;
        best = dealt;
    }
    return best;
}

/* Each place plays from its own view of the deal, and the last move is ours again. The others'
 * estimates would mislead, since they cannot see what a move did to our hand. */
static int play_out(ddz_mind *mind, const ddz_outlook *outlook, deal dealt, cr_doudizhu_play move)
{
    ddz_table table = *outlook->table;
    dealt.hands[table.turn] -= move.cards;
    ddz_table_play(&table, move);
    int merit = 0;
    for (int left = DEPTH; left > 0; left--) {
        int place = table.turn;
        ddz_position position;
        ddz_choices choices;
        ddz_position_open(&position, mind, ddz_outlook_of(&table, place, dealt.hands[place]));
        ddz_judge_candidates(mind, &position, &choices);
        if (mind->moves.is_incomplete) break;
        dealt.hands[place] -= choices.all[0].play.cards;
        ddz_table_play(&table, choices.all[0].play);

        merit = ddz_merit(choices.all[0].value, 1 << (table.bombs - outlook->table->bombs));
        if (ddz_are_enemies(outlook->place, place)) merit = -merit;
        if (!dealt.hands[place]) break;
    }
    return merit;
}

void ddz_search(ddz_mind *mind, const cr_doudizhu_view *view, const ddz_outlook *outlook,
                uint64_t seed, ddz_choices *choices)
{
    int count = 1;
    while (count < MOVES && count < choices->count &&
           choices->all[0].merit - choices->all[count].merit < MARGIN)
        count++;
    if (count == 1) return;

    int first = view->play_count > RECALLED_PLAYS ? view->play_count - RECALLED_PLAYS : 0;
    history past = {ddz_table_at(view, first), view->plays + first, view->play_count - first};
    cr_random random = cr_random_seeded(seed);
    int64_t sums[MOVES] = {0};
    int deals = 0;
    for (int64_t end = mind->work + WORK; mind->work < end && deals < MOST_DEALS; deals++) {
        deal dealt = likely_deal(mind, &past, outlook, &random);
        for (int i = 0; i < count; i++)
            sums[i] += play_out(mind, outlook, dealt, choices->all[i].play);
    }

    ddz_choices searched = {0};
    for (int i = 0; i < count; i++) {
        ddz_choice choice = choices->all[i];
        choice.merit =
            (int)((sums[i] + (int64_t)PRIOR_DEALS * choice.merit) / (deals + PRIOR_DEALS));
        ddz_choices_add(&searched, 0, choice);
    }
    memcpy(choices->all, searched.all, (size_t)count * sizeof searched.all[0]);
}
