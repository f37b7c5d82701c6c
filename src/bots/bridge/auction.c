#include "bots/bridge/auction.h"

void bid_start(bid_auction *auction, cr_seat dealer, cr_vulnerability vulnerability)
{
    cr_bridge_start(&auction->round, (cr_bridge_deal){0}, dealer, vulnerability);
    for (int seat = 0; seat < CR_SEATS; seat++) auction->shown[seat] = bid_any_hand();
}
