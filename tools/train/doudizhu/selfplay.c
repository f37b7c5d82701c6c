#include "selfplay.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "bots/doudizhu/bot.h"
#include "bots/doudizhu/easy.h"

/* TD(λ): the share of a target that comes from beyond the seat's next estimate. */
static const float td_lambda = 0.4F;
static const float most_points = 12;

/* Probabilities, in per cent. */
enum {
    WILD_ROOMS = 20,
    ODD_ROOMS = 4, /* with loose kickers, or a pattern left out */
    BIDDING_ROOMS = 40,
    BEGINNERS_GAMES = 60, /* in which one side plays as the `easy` level does */
    EAGER_BEGINNERS = 60,
    RANDOM_BIDS = 8,
    RANDOM_PLAYS = 2,
    NOISY_PLAYS = 15,
    FORCED_MOVES_KEPT = 30,
};

typedef struct {
    int seat;
    bool is_kept;     /* as an example */
    bool is_explored; /* it was not the best move, so what follows says nothing of earlier ones */
    int64_t unit;     /* what one of the network's points is worth, in the round's points */
    float best_win, best_score; /* as the seat evaluated its best move */
} decision;

typedef struct {
    cr_doudizhu_round round;
    ddz_search_context context;
    cr_random *random;
    ddz_opponent_kind opponent;
    bool beginner_is_landlord; /* where there are beginners */
    int eagerness;             /* theirs */
    decision decisions[MOST_EXAMPLES_PER_GAME];
    example *examples; /* one for each decision */
    int count;
} game;

static bool happens(cr_random *random, int per_cent)
{
    return cr_random_below(random, 100) < per_cent;
}

/* Every room has doubling, so that the position before the first play is learnt too. */
static void start(game *playing)
{
    cr_random *random = playing->random;
    cr_doudizhu_setup setup = {
        .room.doubling = CR_DOUBLING, .deal = cr_doudizhu_shuffle(random), .base_stake = 1};
    cr_doudizhu_rules *rules = &setup.room.rules;
    if (happens(random, WILD_ROOMS)) rules->wild = (uint8_t)(3 + cr_random_below(random, 13));
    rules->has_loose_kickers = happens(random, ODD_ROOMS);
    for (cr_doudizhu_pattern pattern = CR_SINGLE; pattern < CR_ROCKET; pattern++)
        if (cr_doudizhu_has_kickers(pattern) && happens(random, ODD_ROOMS / 2))
            rules->without |= 1U << pattern;
    if (happens(random, 35)) setup.room.bidding = CR_ROB_BIDDING;
    cr_doudizhu_start(&playing->round, &setup);
    if (!happens(random, BIDDING_ROOMS)) cr_doudizhu_appoint(&playing->round, 0);
    playing->opponent = happens(random, BEGINNERS_GAMES) ? DDZ_BEGINNERS : DDZ_EQUALS;
    playing->beginner_is_landlord = happens(random, 50);
    if (happens(random, EAGER_BEGINNERS)) playing->eagerness = cr_random_below(random, 2 * DDZ_ONE);
}

static int explore(cr_random *random, const ddz_choices *choices, bool is_bid)
{
    if (happens(random, is_bid ? RANDOM_BIDS : RANDOM_PLAYS))
        return cr_random_below(random, choices->count);
    if (!happens(random, NOISY_PLAYS)) return 0;
    int chosen = 0;
    int best = INT32_MIN;
    for (int i = 0; i < choices->count; i++) {
        int score = choices->all[i].score + cr_random_below(random, DDZ_ONE / 4);
        if (score <= best) continue;
        best = score;
        chosen = i;
    }
    return chosen;
}

static void encode_inputs(ddz_search_context *context, const cr_doudizhu_view *view,
                          const ddz_choice *choice, example *made)
{
    made->inputs.count = 0;
    if (view->phase == CR_DOUDIZHU_BIDDING) {
        ddz_plan plan = ddz_plan_of(view->rules, view->hand);
        made->head = DDZ_BIDDING_HEAD;
        ddz_add_bid(&made->inputs, view, choice->number, &plan);
        return;
    }
    ddz_public_state state = ddz_public_state_at(view, view->play_count);
    made->head = ddz_role_of(view, view->seat);
    ddz_observation observation = ddz_observe(&state, made->head, view->hand);
    ddz_plan after = ddz_cached_plan(&context->plans, view->rules, view->hand - choice->play.cards);
    ddz_add_position(&made->inputs, &observation);
    ddz_add_move(&made->inputs, &observation,
                 view->phase == CR_DOUDIZHU_PLAY ? &choice->play : NULL, &after);
}

static int64_t unit_after(const cr_doudizhu_round *round, const ddz_choice *choice)
{
    if (round->phase == CR_DOUDIZHU_BIDDING) return DDZ_BID_POINTS;
    return round->stake * cr_doudizhu_multiplier(round) * (round->turn == round->landlord ? 2 : 1) *
           ddz_doubling_of(choice->play);
}

static void make_move(cr_doudizhu_round *round, const ddz_choice *choice)
{
    cr_doudizhu_play play = choice->play;
    if (round->phase == CR_DOUDIZHU_BIDDING)
        cr_doudizhu_bid(round, choice->number);
    else if (round->phase == CR_DOUDIZHU_DOUBLING)
        cr_doudizhu_double(round, 1);
    else
        cr_doudizhu_make_play(round,
                              (cr_doudizhu_selection){.cards = play.cards,
                                                      .declares_pattern = true,
                                                      .pattern = play.pattern,
                                                      .rank = play.rank},
                              0);
}

static bool is_beginners_turn(const game *playing)
{
    const cr_doudizhu_round *round = &playing->round;
    return playing->opponent == DDZ_BEGINNERS && round->phase != CR_DOUDIZHU_BIDDING &&
           (round->turn == round->landlord) == playing->beginner_is_landlord;
}

/* A beginner's moves give no examples. */
static void take_beginners_turn(game *playing)
{
    cr_doudizhu_view view = cr_doudizhu_view_of(&playing->round);
    ddz_public_state state = ddz_public_state_at(&view, view.play_count);
    ddz_observation observation = ddz_observe(&state, ddz_role_of(&view, view.seat), view.hand);
    ddz_choices choices;
    ddz_generate_candidates(&playing->context, &observation, &choices);
    ddz_easy_rank_candidates(&playing->context, &observation, playing->eagerness, &choices);
    make_move(&playing->round, &choices.all[explore(playing->random, &choices, false)]);
}

static void take_turn(game *playing)
{
    cr_doudizhu_round *round = &playing->round;
    cr_doudizhu_view view = cr_doudizhu_view_of(round);
    ddz_choices choices;
    if (!ddz_bot_choose(&playing->context, &view, (ddz_options){.level = BOT_NORMAL}, &choices)) {
        perror("train");
        exit(EXIT_FAILURE);
    }
    bool is_bid = view.phase == CR_DOUDIZHU_BIDDING;
    const ddz_choice *best = &choices.all[0];
    const ddz_choice *chosen =
        best +
        (view.phase == CR_DOUDIZHU_DOUBLING ? 0 : explore(playing->random, &choices, is_bid));
    ddz_value expected = best->values.against[playing->opponent];
    decision made = {
        .seat = view.seat,
        .is_kept = chosen->play.cards != view.hand &&
                   (!is_bid || playing->opponent == DDZ_EQUALS) &&
                   (choices.count > 1 || happens(playing->random, FORCED_MOVES_KEPT)),
        .is_explored = chosen != best,
        .unit = unit_after(round, chosen),
        .best_win = (float)expected.win / DDZ_ONE,
        .best_score = (float)(expected.points * unit_after(round, best)) / DDZ_ONE,
    };
    if (made.is_kept)
        encode_inputs(&playing->context, &view, chosen, &playing->examples[playing->count]);
    playing->decisions[playing->count++] = made;
    make_move(round, chosen);
}

/* Each seat learns from its own later estimates. The next seat's would be sooner, but they know
 * nothing of this hand, and learning stalls on them. */
static void set_targets(game *playing, int seat)
{
    float score = (float)cr_doudizhu_score(&playing->round, seat);
    float win = score == 0 ? 0.5F : (float)(score > 0);
    for (int i = playing->count - 1; i >= 0; i--) {
        const decision *made = &playing->decisions[i];
        if (made->seat != seat) continue;
        playing->examples[i].opponent = playing->opponent;
        playing->examples[i].win = win;
        playing->examples[i].points =
            fminf(fmaxf(score / (float)made->unit, -most_points), most_points);
        float later = made->is_explored ? 0 : td_lambda;
        win = later * win + (1 - later) * made->best_win;
        score = later * score + (1 - later) * made->best_score;
    }
}

int selfplay_game(const ddz_network *network, cr_random *random,
                  example examples[MOST_EXAMPLES_PER_GAME])
{
    game playing = {.context.network = network, .random = random, .examples = examples};
    start(&playing);
    while (playing.round.phase != CR_DOUDIZHU_DONE) {
        if (is_beginners_turn(&playing))
            take_beginners_turn(&playing);
        else
            take_turn(&playing);
    }
    cr_doudizhu_plays_free(&playing.context.moves);
    for (int seat = 0; seat < CR_DOUDIZHU_SEATS; seat++) set_targets(&playing, seat);

    int kept = 0;
    for (int i = 0; i < playing.count; i++)
        if (playing.decisions[i].is_kept) examples[kept++] = examples[i];
    return kept;
}
