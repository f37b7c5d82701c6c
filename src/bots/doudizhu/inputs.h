/* The network's inputs: sparse binary features, of which only the active ones are listed.
 * Changing their layout or their meaning needs new weights (`make train`); the tests notice it by
 * the hash in tools/train/doudizhu/architecture.c. */
#ifndef CARDRULES_BOTS_DOUDIZHU_INPUTS_H
#define CARDRULES_BOTS_DOUDIZHU_INPUTS_H

#include "bots/doudizhu/observation.h"
#include "bots/doudizhu/plan.h"

enum { DDZ_RANKS = CR_DOUDIZHU_RANKS, DDZ_OTHERS = DDZ_ROLES - 1, DDZ_SCALE_STEPS = 7 };

/* These two structs only number the inputs, and are never instantiated: each byte is an input, and
 * its offset is the input's index. An array is a one-hot encoding along its last dimension, and
 * larger values are clamped to its last element. */
typedef struct {
    char size[DDZ_OTHERS][CR_DOUDIZHU_HAND + 1]; /* the next role first */
    char small_sizes[6][6];
    char bid[DDZ_ROLES][5];
    char played[DDZ_OTHERS][DDZ_RANKS][3];
    char latest_pattern[DDZ_OTHERS][CR_NO_PATTERN];
    char latest_rank[DDZ_OTHERS][DDZ_RANKS];
    char passed_on[DDZ_OTHERS][2][DDZ_RANKS];
    char allows_spring[2];
    char beaten[DDZ_ROLES]; /* whose play the move beats or lets stand; 0 on lead */
    /* The play that stands after the move. The first index is whose it is: 0 for our own. */
    char standing_kind[DDZ_ROLES][4];
    char standing_rank[DDZ_ROLES][2][DDZ_RANKS]; /* of a single or a pair */
    char responses[DDZ_OTHERS][DDZ_SCALE_STEPS];
    char might_go_out[DDZ_OTHERS];
} ddz_role_inputs;

typedef struct {
    /* The hand after the move, and its plan. */
    char held[DDZ_RANKS][4];
    char wilds[5], spare_wilds[3];
    char size[CR_DOUDIZHU_HAND + 1];
    char plays[12], cost[28];
    char group[3][DDZ_RANKS]; /* the singles, pairs and trios */
    char kickers[4];
    char chain_rank[3][12], chain_length[13];
    char bombs[4], soft_bombs[3];
    /* The plan's strength. For each single, pair, trio and chain: how many responses an opponent
     * may have. A loser is a play that has any, and a winner one that has none. `losers` is indexed
     * by whether our move is a pass, can be beaten, or cannot. */
    char group_responses[4][DDZ_SCALE_STEPS];
    char winners[6], losing_singles[6], losing_pairs[5];
    char losers[3][8];

    char move_pattern[CR_NO_PATTERN];
    char move_rank[4][DDZ_RANKS]; /* by kind */

    char unseen[DDZ_RANKS][5], unseen_wilds[5], unseen_bombs[4], unseen_rocket;
    char landlord_holds[DDZ_RANKS];
    char wild[DDZ_RANKS];
    char is_loose, lacks_pattern[2];
    char is_before_play;
    ddz_role_inputs by_role[DDZ_ROLES];

    char points_bid[DDZ_ROLES][CR_HIGHEST_BID][CR_HIGHEST_BID + 1]; /* turn, top bid, our bid */
    char rob_bids[2 << CR_DOUDIZHU_MOST_BIDS];                      /* in binary, after a 1 */
} ddz_input_layout;

enum { DDZ_INPUTS = sizeof(ddz_input_layout), DDZ_MOST_INPUTS = 160 };

/* Starts with `count` 0. An input may be listed more than once. */
typedef struct {
    int count;
    uint16_t all[DDZ_MOST_INPUTS];
} ddz_inputs;

/* Adds what all the moves of a position share. */
void ddz_add_position(ddz_inputs *inputs, const ddz_observation *observation);

/* Adds a move, and the plan for the cards that it leaves. NULL stands for no move: the position is
 * evaluated before the first play. */
void ddz_add_move(ddz_inputs *inputs, const ddz_observation *observation,
                  const cr_doudizhu_play *move, const ddz_plan *after);

/* Adds all the inputs for a bid. */
void ddz_add_bid(ddz_inputs *inputs, const cr_doudizhu_view *view, int bid, const ddz_plan *plan);

#endif
