/* POST /bridge/explain */
#include "api/bridge/meanings.h"
#include "api/handlers.h"

void api_bridge_explain(api_call *call)
{
    api_value body =
        api_body(call, NAMES("auction", "board", "dealer", "vulnerable", "conventions"));
    bid_conventions conventions = bridge_read_conventions(body);
    cr_bridge_round round;
    bridge_replay_auction(body, &round);
    if (!api_may_take(call, bridge_time_class_of_auction(&round, true))) return;
    bridge_put_explanations(api_reply_object(call), &round, conventions);
}
