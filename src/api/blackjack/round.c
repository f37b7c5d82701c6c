/* POST /blackjack/round */
#include "api/blackjack/fields.h"
#include "api/handlers.h"

static api_node put_hand(api_node parent, const char *key, const cr_table_hand *hand,
                         const blackjack_deck *deck)
{
    api_node node = api_put_object(parent, key);
    api_card cards[CR_BLACKJACK_HAND_CARDS];
    for (int i = 0; i < hand->hand.count; i++) cards[i] = deck->cards[hand->places[i]];
    blackjack_put_cards(node, cards, hand->hand.count);
    blackjack_put_value(node, cr_blackjack_value(&hand->hand));
    return node;
}

static void put_player(api_node players, const cr_blackjack_player *player,
                       const blackjack_deck *deck, bool done)
{
    api_node node = api_put_object(players, NULL);
    api_node hands = api_put_array(node, "hands");
    for (int i = 0; i < player->hand_count; i++) {
        const cr_table_hand *hand = &player->hands[i];
        api_node item = put_hand(hands, NULL, hand, deck);
        api_put_boolean(item, "surrendered", hand->surrendered);
        api_put_integer(item, "bet", hand->bet);
        api_put_string(item, "outcome", done ? blackjack_outcome_name(hand->outcome) : NULL);
        api_put_integer_or_null(item, "net", done, hand->net);
    }
    api_put_integer(node, "insurance", player->insurance);
    api_put_integer_or_null(node, "net", done, player->net);
}

static void put_turn(api_node reply, const cr_blackjack_round *round)
{
    if (round->phase == CR_BLACKJACK_DONE) {
        api_put_null(reply, "turn");
    } else {
        api_node turn = api_put_object(reply, "turn");
        api_put_integer(turn, "player", round->player);
        api_put_integer(turn, "hand", round->hand);
    }
    api_node actions = api_put_array(reply, "legal_actions");
    cr_actions legal = cr_blackjack_legal_actions(round);
    for (cr_action action = CR_INSURE; action < CR_ACTIONS; action++)
        if (legal & cr_only_action(action))
            api_put_string(actions, NULL, blackjack_actions[action]);
}

void api_blackjack_round(api_call *call)
{
    api_value body = api_body(call, NAMES("players", "deck", "actions", "rules"));
    cr_blackjack_rules rules = blackjack_read_rules(body);
    blackjack_deck deck;
    cr_blackjack_round round;
    blackjack_replay(body, &rules, &deck, &round);
    if (api_failed(call)) return;

    api_node reply = api_reply_object(call);
    api_put_string(reply, "phase", NAMES("insurance", "play", "done")[round.phase]);
    put_turn(reply, &round);
    api_node players = api_put_array(reply, "players");
    for (int i = 0; i < round.player_count; i++)
        put_player(players, &round.players[i], &deck, round.phase == CR_BLACKJACK_DONE);
    cr_table_hand croupier = cr_blackjack_face_up(&round);
    put_hand(reply, "croupier", &croupier, &deck);
    api_put_integer(reply, "cards_used", round.cards_used);
}
