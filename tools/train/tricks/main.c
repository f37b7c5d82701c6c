/* Trains the bridge bidder's trick estimator: tricks-trainer DEALS SEED LABELS OUTPUT
 *
 * Each deal gives twenty examples, one for each strain and declarer. AdamW lowers their squared
 * error. A few deals are held out, to measure the network once it is rounded to integers. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "../weights_file.h"
#include "architecture.h"
#include "labels.h"
#include "model.h"

enum { EPOCHS = 50, BATCH = 64, EXAMPLES_PER_DEAL = STRAINS * CR_SEATS };
enum { FEWEST_DEALS = 20, MOST_DEALS = 10000000, HELD_OUT_PERCENT = 5 };

static const float LEARNING_RATE = 0.004F; /* at first; it falls to 0 in a straight line */
static const float WEIGHT_DECAY = 0.04F;
static const float MEAN_DECAY = 0.9F, SQUARE_DECAY = 0.999F, EPSILON = 1e-6F;

static tricks_model model, gradient;
static float means[TRICKS_WEIGHTS], squares[TRICKS_WEIGHTS]; /* Adam's, of the gradient */

/* Applies the gradient, and zeroes it. */
static void take_step(long step, long steps)
{
    float rate = LEARNING_RATE * (float)(steps - step) / (float)steps;
    float correction = sqrtf(1 - powf(SQUARE_DECAY, (float)(step + 1))) /
                       (1 - powf(MEAN_DECAY, (float)(step + 1)));
    for (int i = 0; i < TRICKS_WEIGHTS; i++) {
        means[i] += (1 - MEAN_DECAY) * (gradient.all[i] - means[i]);
        squares[i] += (1 - SQUARE_DECAY) * (gradient.all[i] * gradient.all[i] - squares[i]);
        model.all[i] -= rate * (correction * means[i] / (sqrtf(squares[i]) + EPSILON) +
                                WEIGHT_DECAY * model.all[i]);
        gradient.all[i] = 0;
    }
}

static void fit(const labelled_deal *deals, int count, uint64_t random_state)
{
    tricks_randomize(&model, &random_state);
    long steps = (long)count * EXAMPLES_PER_DEAL * EPOCHS / BATCH;
    for (long step = 0; step < steps; step++) {
        for (int i = 0; i < BATCH; i++) {
            const labelled_deal *deal = &deals[cr_splitmix(&random_state) % (uint64_t)count];
            cr_suit strain = (cr_suit)(cr_splitmix(&random_state) % STRAINS);
            cr_seat declarer = (cr_seat)(cr_splitmix(&random_state) % CR_SEATS);
            bid_features features = bid_features_of(deal->hands, declarer, strain);
            tricks_backpropagate(&model, &features, deal->tricks[strain][declarer], &gradient);
        }
        take_step(step, steps);
    }
}

static void report(const char *name, const bid_network *network, const labelled_deal *deals,
                   int count)
{
    double squared[2] = {0};
    for (const labelled_deal *deal = deals; deal < deals + count; deal++)
        for (cr_suit strain = CR_CLUBS; strain <= CR_NO_SUIT; strain++)
            for (cr_seat declarer = CR_NORTH; declarer < CR_NO_SEAT; declarer++) {
                bid_features features = bid_features_of(deal->hands, declarer, strain);
                double error = (double)bid_estimate_tricks(network, &features) / BID_ONE -
                               deal->tricks[strain][declarer];
                squared[strain == CR_NO_SUIT] += error * error / CR_SEATS / count;
            }
    printf("%d %s deals: RMS error %.3f tricks in suits, %.3f in notrump\n", count, name,
           sqrt(squared[0] / 4), sqrt(squared[1]));
}

int main(int argc, char **argv)
{
    long wanted = argc == 5 ? strtol(argv[1], NULL, 10) : 0;
    if (wanted < FEWEST_DEALS || wanted > MOST_DEALS) {
        (void)fprintf(stderr,
                      "Usage: tricks-trainer DEALS SEED LABELS OUTPUT, with %d to %d deals\n",
                      FEWEST_DEALS, MOST_DEALS);
        return 2;
    }
    int count = (int)wanted, held_out = count * HELD_OUT_PERCENT / 100;
    uint64_t seed = strtoull(argv[2], NULL, 10);
    labelled_deal *deals = calloc((size_t)count, sizeof *deals);
    if (!deals || !label_deals(argv[3], seed, deals, count)) {
        perror(argv[3]);
        free(deals);
        return 1;
    }
    static bid_network network;
    fit(deals + held_out, count - held_out, seed);
    tricks_quantize(&model, &network);
    report("training", &network, deals + held_out, count - held_out);
    report("held-out", &network, deals, held_out);
    free(deals);
    cr_weights_header header = tricks_header();
    if (save_weights(argv[4], &header, &network, sizeof network)) return 0;
    perror(argv[4]);
    return 1;
}
