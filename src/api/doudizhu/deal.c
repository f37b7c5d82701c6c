/* POST /doudizhu/deal */
#include "api/doudizhu/fields.h"
#include "api/handlers.h"
#include "api/random.h"

void api_doudizhu_deal(api_call *call)
{
    cr_random random = api_read_random(api_body(call, NAMES("seed")));
    cr_doudizhu_deal deal = cr_doudizhu_shuffle(&random);
    api_check_random(call, &random);

    api_node reply = api_reply_object(call);
    api_node players = api_put_array(reply, "players");
    for (int seat = 0; seat < CR_DOUDIZHU_SEATS; seat++) {
        api_node player = api_put_object(players, NULL);
        doudizhu_put_cards(player, "cards", cr_doudizhu_cards_of(deal.hands[seat]));
        doudizhu_put_faces(player, "faces", deal.hands[seat]);
    }
    doudizhu_put_cards(reply, "kitty", cr_doudizhu_cards_of(deal.kitty));
    doudizhu_put_faces(reply, "kitty_faces", deal.kitty);
}
