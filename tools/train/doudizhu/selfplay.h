/* Games of the bot against itself, and the examples that they give. */
#ifndef CARDRULES_TRAIN_SELFPLAY_H
#define CARDRULES_TRAIN_SELFPLAY_H

#include "model.h"

/* Every move, and each seat's position before the first play. */
enum {
    MOST_EXAMPLES_PER_GAME = CR_DOUDIZHU_MOST_BIDS + CR_DOUDIZHU_SEATS + CR_DOUDIZHU_LONGEST_ROUND
};

/* Plays one game in a random room, and returns the number of its examples. */
int selfplay_game(const ddz_network *network, cr_random *random,
                  example examples[MOST_EXAMPLES_PER_GAME]);

#endif
