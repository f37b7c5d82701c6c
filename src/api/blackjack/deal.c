/* POST /blackjack/deal */
#include "api/blackjack/fields.h"
#include "api/handlers.h"
#include "api/random.h"

void api_blackjack_deal(api_call *call)
{
    api_value body = api_body(call, NAMES("seed", "rules"));
    cr_random random = api_read_random(body);
    cr_face shoe[CR_BLACKJACK_MOST_DECKS * CR_BLACKJACK_PACK];
    int count = cr_blackjack_shuffle(&random, blackjack_read_rules(body).decks, shoe);
    api_check_random(call, &random);
    if (api_failed(call)) return;

    api_node reply = api_reply_object(call);
    cr_buffer *deck = api_name_list_open(call);
    for (int place = 0; place < count; place++) {
        const char name[] = {"CDHS"[shoe[place].suit], "23456789TJQKA"[shoe[place].rank - 2]};
        api_name_list_add(deck, (cr_text){name, sizeof name});
    }
    api_put_name_list(reply, "deck", deck);
    blackjack_put_rules(reply, body);
}
