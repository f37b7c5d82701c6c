/* The hash covers the layers' sizes and scale, and the features of seeded deals. So it changes when
 * features are reordered or computed differently. */
#include "architecture.h"

#include "../weights_file.h"
#include "bots/bridge/bidding/simulation/estimator.h"
#include "rules/bridge/practice.h"

/* Raise it when the layers are combined in another way. */
enum { VERSION = 1 };

enum { DEALS = 200 };

cr_weights_header tricks_header(void)
{
    uint64_t hash = hash_add(hash_add(hash_add(0, BID_HIDDEN1), BID_HIDDEN2), BID_ONE);
    cr_random random = cr_random_seeded(0);
    for (int i = 0; i < DEALS; i++) {
        cr_bridge_deal deal = cr_bridge_shuffle(&random);
        bid_features features =
            bid_features_of(deal.hands, (cr_seat)(i % CR_SEATS), (cr_suit)(i % (CR_NO_SUIT + 1)));
        for (cr_suit suit = CR_CLUBS; suit < CR_NO_SUIT; suit++) {
            hash = hash_add(hash, bid_role_of(suit, features.strain));
            for (int j = 0; j < BID_FEATURES; j++)
                hash = hash_add(hash, (uint8_t)features.values[suit][j]);
        }
    }
    return weights_header(VERSION, hash);
}
