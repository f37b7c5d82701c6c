/* The hash covers the network's dimensions and scales, and the indexes of the active inputs in
 * seeded games of random moves. So it changes when inputs are reordered or computed differently,
 * and does not depend on the weights or on how the bot chooses. */
#include "architecture.h"

#include <stdlib.h>

#include "../weights_file.h"
#include "bots/doudizhu/network.h"

/* Raise it when an activation, or the meaning of a head or an output, changes. */
enum { VERSION = 1 };

enum { GAMES = 600 };

/* The network adds its inputs up, so the order in which they are listed does not count. */
static uint64_t hash_inputs(uint64_t hash, const ddz_inputs *inputs)
{
    uint64_t sum = 0;
    for (int i = 0; i < inputs->count; i++) sum += hash_add(0, inputs->all[i]);
    return hash_add(hash, sum);
}

static uint64_t hash_bid(uint64_t hash, cr_doudizhu_round *round, cr_random *random)
{
    cr_doudizhu_view view = cr_doudizhu_view_of(round);
    int bid = cr_random_below(random, CR_HIGHEST_BID + 1);
    while (!cr_doudizhu_bid(round, bid)) bid = cr_random_below(random, CR_HIGHEST_BID + 1);
    ddz_plan plan = ddz_plan_of(view.rules, view.hand);
    ddz_inputs inputs = {0};
    ddz_add_bid(&inputs, &view, bid, &plan);
    return hash_inputs(hash, &inputs);
}

/* `move` is NULL before the first play. */
static uint64_t hash_move(uint64_t hash, const cr_doudizhu_round *round,
                          const cr_doudizhu_play *move)
{
    cr_doudizhu_view view = cr_doudizhu_view_of(round);
    ddz_public_state state = ddz_public_state_at(&view, view.play_count);
    ddz_observation observation = ddz_observe(&state, ddz_role_of(&view, view.seat), view.hand);
    ddz_plan after = ddz_plan_of(view.rules, view.hand - (move ? move->cards : 0));
    ddz_inputs inputs = {0};
    ddz_add_position(&inputs, &observation);
    ddz_add_move(&inputs, &observation, move, &after);
    return hash_inputs(hash, &inputs);
}

static cr_doudizhu_play random_play(const cr_doudizhu_round *round, cr_random *random)
{
    cr_doudizhu_plays moves = {0};
    cr_doudizhu_generate(round->room.rules, cr_doudizhu_hand(round, round->turn), round->last,
                         &moves);
    cr_doudizhu_order_moves(round->last, &moves);
    if (moves.is_incomplete) abort();
    cr_doudizhu_play play = moves.all[cr_random_below(random, moves.count)];
    cr_doudizhu_plays_free(&moves);
    return play;
}

/* The games go through every rule that the network has an input for. */
static cr_doudizhu_room room_of(int game)
{
    cr_doudizhu_room room = {.bidding = game % 2 ? CR_ROB_BIDDING : CR_POINTS_BIDDING};
    if (game % 3 == 0) room.rules.wild = (uint8_t)(3 + game % 13);
    room.rules.has_loose_kickers = game % 5 == 0;
    if (game % 7 == 0) room.rules.without |= 1U << CR_TRIO_SINGLE;
    if (game % 11 == 0) room.rules.without |= 1U << CR_TRIO_PAIR;
    return room;
}

static uint64_t hash_game(uint64_t hash, int game)
{
    cr_random random = cr_random_seeded((uint64_t)game);
    cr_doudizhu_setup setup = {
        .room = room_of(game), .deal = cr_doudizhu_shuffle(&random), .base_stake = 1};
    cr_doudizhu_round round;
    cr_doudizhu_start(&round, &setup);
    while (round.phase == CR_DOUDIZHU_BIDDING) hash = hash_bid(hash, &round, &random);
    if (round.phase == CR_DOUDIZHU_PLAY) hash = hash_move(hash, &round, NULL);
    while (round.phase == CR_DOUDIZHU_PLAY) {
        cr_doudizhu_play play = random_play(&round, &random);
        if (play.cards == cr_doudizhu_hand(&round, round.turn)) break; /* going out has no inputs */
        hash = hash_move(hash, &round, &play);
        cr_doudizhu_selection selection = {.cards = play.cards,
                                           .declares_pattern = true,
                                           .pattern = play.pattern,
                                           .rank = play.rank};
        if (cr_doudizhu_make_play(&round, selection, 0) != CR_ALLOWED) abort();
    }
    return hash;
}

cr_weights_header network_header(void)
{
    static const uint64_t shape[] = {DDZ_INPUTS,
                                     DDZ_HIDDEN1,
                                     DDZ_HIDDEN2,
                                     DDZ_OUTPUTS,
                                     DDZ_HEADS,
                                     DDZ_BIDDING_HEAD,
                                     DDZ_EQUALS,
                                     DDZ_ACCUMULATOR_ONE,
                                     DDZ_ONE,
                                     DDZ_HIDDEN1_CLIP,
                                     DDZ_HIDDEN2_CLIP,
                                     offsetof(ddz_network, heads),
                                     offsetof(ddz_head, biases),
                                     offsetof(ddz_head, output_weights),
                                     offsetof(ddz_head, output_biases)};
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof shape / sizeof shape[0]; i++) hash = hash_add(hash, shape[i]);
    for (int game = 0; game < GAMES; game++) hash = hash_game(hash, game);
    return weights_header(VERSION, hash);
}
