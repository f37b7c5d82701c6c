/* Trains the Dou Dizhu bot by self-play: train GAMES SEED FILE
 *
 * In each cycle one thread plays a set of games with the last cycle's network, while the other
 * learns from the games before. They meet at its end, so the result does not depend on timing. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "../weights_file.h"
#include "architecture.h"
#include "selfplay.h"

enum {
    GAMES_PER_CYCLE = 64,
    BATCHES_PER_CYCLE = 5,
    BATCH = 768,
    REPLAY_BUFFER = 1 << 16, /* the latest examples, from which batches are drawn */
    CYCLES_PER_REPORT = 200,
};

static const float initial_learning_rate = 1e-3F; /* it falls evenly to 0 */

typedef struct {
    ddz_network network;
    cr_random random;
    example examples[GAMES_PER_CYCLE * MOST_EXAMPLES_PER_GAME];
    int count;
} player;

typedef struct {
    model *weights;
    cr_random random;
    example examples[REPLAY_BUFFER];
    int64_t seen;
    double squared_error; /* since the last report */
} learner;

static void *play_cycle(void *argument)
{
    player *playing = argument;
    playing->count = 0;
    for (int game = 0; game < GAMES_PER_CYCLE; game++)
        playing->count +=
            selfplay_game(&playing->network, &playing->random, playing->examples + playing->count);
    return NULL;
}

static void learn_cycle(learner *learning, float rate)
{
    int buffered = learning->seen < REPLAY_BUFFER ? (int)learning->seen : REPLAY_BUFFER;
    for (int batch = 0; buffered && batch < BATCHES_PER_CYCLE; batch++) {
        for (int i = 0; i < BATCH; i++)
            learning->squared_error += model_backpropagate(
                learning->weights,
                &learning->examples[cr_random_below(&learning->random, buffered)]);
        model_step(learning->weights, rate);
    }
}

static void report(learner *learning, long games, long all_games)
{
    fprintf(stderr, "\r%ld of %ld games, %.0f s of CPU, mean squared error %.4f ", games, all_games,
            (double)clock() / CLOCKS_PER_SEC,
            learning->squared_error / (CYCLES_PER_REPORT * BATCHES_PER_CYCLE * BATCH));
    learning->squared_error = 0;
}

static bool train(learner *learning, player *playing, long games, const char *path)
{
    cr_weights_header header = network_header();
    long cycles = (games + GAMES_PER_CYCLE - 1) / GAMES_PER_CYCLE;
    for (long cycle = 0; cycle < cycles; cycle++) {
        model_export(learning->weights, &playing->network);
        if (cycle % CYCLES_PER_REPORT == 0) {
            if (cycle) report(learning, cycle * GAMES_PER_CYCLE, games);
            if (!save_weights(path, &header, &playing->network, sizeof playing->network))
                return false;
        }
        pthread_t thread;
        if (pthread_create(&thread, NULL, play_cycle, playing) != 0) return false;
        learn_cycle(learning, initial_learning_rate * (float)(cycles - cycle) / (float)cycles);
        pthread_join(thread, NULL);
        for (int i = 0; i < playing->count; i++)
            learning->examples[learning->seen++ % REPLAY_BUFFER] = playing->examples[i];
    }
    model_export(learning->weights, &playing->network);
    return save_weights(path, &header, &playing->network, sizeof playing->network);
}

int main(int argc, char **argv)
{
    int games = argc == 4 ? cr_text_number(cr_text_of(argv[1])) : -1;
    int seed = argc == 4 ? cr_text_number(cr_text_of(argv[2])) : -1;
    if (games < 1 || seed < 0) {
        fputs("Usage: train GAMES SEED FILE\n", stderr);
        return 2;
    }
    static learner learning;
    static player playing;
    uint64_t state = (uint64_t)seed;
    learning.weights = model_new(cr_splitmix(&state));
    learning.random = cr_random_seeded(cr_splitmix(&state));
    playing.random = cr_random_seeded(cr_splitmix(&state));
    bool is_done = learning.weights && train(&learning, &playing, games, argv[3]);
    fputc('\n', stderr);
    if (!is_done) perror(argv[3]);
    free(learning.weights);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
