/* POST /blackjack/winners, a classic route: plays the croupier's hand and says who wins.
 * The handler is at the end of this file, and its rule is in rules/blackjack/winners.c. */
#include "api/blackjack/fields.h"
#include "api/handlers.h"

static cr_blackjack_hand read_player(api_value list)
{
    api_card cards[CR_BLACKJACK_HAND_CARDS];
    return blackjack_read_hand(list, 2, cards);
}

static int read_players(api_value body, cr_blackjack_hand hands[CR_BLACKJACK_PLAYERS])
{
    static const char *const named[] = {"player1", "player2", "player3"};
    api_value players = api_field(body, "players");
    int count = 0;
    for (int i = 0; i < 3; i++) {
        api_value player = api_field(body, named[i]);
        api_exclude(player, players);
        if (api_present(players)) continue;
        if (!api_present(player))
            api_fail(player, API_MISSING_FIELD,
                     "\"%s\" is missing; send all three players, or \"players\" for 1 to 7",
                     named[i]);
        hands[count++] = read_player(player);
    }
    if (api_present(players)) blackjack_check_players(players);
    API_EACH (player, players) hands[count++] = read_player(api_player_cards(player));
    return count;
}

static void put_players(api_node reply, const cr_blackjack_rules *rules,
                        const cr_blackjack_hand *players, int count, cr_hand_value croupier)
{
    static const char *const names[] = {"Player 1", "Player 2", "Player 3", "Player 4",
                                        "Player 5", "Player 6", "Player 7"};
    api_node winners = api_put_array(reply, "winners");
    api_node list = api_put_array(reply, "players");
    for (int i = 0; i < count; i++) {
        cr_outcome outcome = cr_blackjack_outcome(rules, &players[i], croupier);
        if (outcome == CR_WIN) api_put_string(winners, NULL, names[i]);
        api_node player = api_put_object(list, NULL);
        blackjack_put_value(player, cr_blackjack_value(&players[i]));
        api_put_string(player, "outcome", blackjack_outcome_name(outcome));
    }
}

void api_blackjack_winners(api_call *call)
{
    api_value body = api_body(
        call, NAMES("player1", "player2", "player3", "players", "croupier", "deck", "rules"));
    cr_blackjack_rules rules = blackjack_read_rules(body);
    cr_blackjack_hand players[CR_BLACKJACK_PLAYERS];
    int player_count = read_players(body, players);
    api_card cards[CR_BLACKJACK_HAND_CARDS];
    cr_blackjack_hand croupier = blackjack_read_hand(api_field(body, "croupier"), 1, cards);
    blackjack_deck deck;
    blackjack_read_deck(api_field(body, "deck"), &deck);
    if (api_failed(call)) return;

    int given_count = croupier.count;
    int used = cr_blackjack_play_croupier(&rules, &croupier, deck.faces, deck.size);
    cr_hand_value value = cr_blackjack_value(&croupier);
    if (used < 0) {
        api_fail(deck.field, API_DECK_EXHAUSTED,
                 "the croupier has %d and must draw, but the deck is used up; send more cards in "
                 "\"deck\"",
                 value.total);
        return;
    }
    api_node reply = api_reply_object(call);
    put_players(reply, &rules, players, player_count, value);
    api_node hand = api_put_object(reply, "croupier");
    for (int i = 0; i < used; i++) cards[given_count + i] = deck.cards[i];
    blackjack_put_cards(hand, cards, croupier.count);
    blackjack_put_value(hand, value);
    api_put_integer(reply, "cards_used", used);
}
