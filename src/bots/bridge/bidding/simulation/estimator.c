#include "bots/bridge/bidding/simulation/estimator.h"

static int32_t relu(int32_t sum)
{
    return sum > 0 ? sum : 0;
}

int bid_estimate_tricks(const bid_network *network, const bid_features *features)
{
    int32_t hidden[BID_HIDDEN1] = {0};
    for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++) {
        const bid_suit_layer *layer = &network->suits[bid_role_of(suit, features->strain)];
        for (int unit = 0; unit < BID_HIDDEN1; unit++) {
            int32_t sum = layer->biases[unit];
            for (int i = 0; i < BID_FEATURES; i++)
                sum += layer->weights[unit][i] * features->values[suit][i];
            hidden[unit] += relu(sum);
        }
    }
    const bid_head *head = &network->heads[features->strain == CR_NO_SUIT];
    int64_t output = 0;
    for (int unit = 0; unit < BID_HIDDEN2; unit++) {
        int64_t sum = 0;
        for (int i = 0; i < BID_HIDDEN1; i++) sum += (int64_t)head->weights[unit][i] * hidden[i];
        output += (int64_t)head->output_weights[unit] *
                  relu((int32_t)(sum / BID_ONE) + head->biases[unit]);
    }
    return (int)(output / BID_ONE) + head->output_bias;
}
