/* From a round's request to the state that it leads to. The referee and the advice share it. */
#include "api/blackjack/fields.h"

#define HIGHEST_BET INT64_C(1000000000000)

static cr_blackjack_stakes read_stakes(api_value player)
{
    api_object(player, NAMES("bet", "side_bets"));
    cr_blackjack_stakes stakes = {0};
    if (api_failed(player.call)) return stakes;
    stakes.bet = api_integer(api_required(api_field(player, "bet")), 1, HIGHEST_BET, 1);
    api_value side_bets = api_object(api_field(player, "side_bets"), blackjack_side_bets);
    for (cr_side_bet bet = CR_PERFECT_PAIRS; bet < CR_SIDE_BETS; bet++)
        stakes.side_bets[bet] =
            api_integer(api_field(side_bets, blackjack_side_bets[bet]), 1, HIGHEST_BET, 0);
    return stakes;
}

static void require_suits(const blackjack_deck *deck, const cr_blackjack_setup *setup, int player)
{
    const int64_t *bets = setup->stakes[player].side_bets;
    int places[3];
    cr_blackjack_side_places(setup->player_count, player, places);
    int needed = bets[CR_TWENTY_ONE_PLUS_THREE] ? 3 : bets[CR_PERFECT_PAIRS] ? 2 : 0;
    for (int i = 0; i < needed; i++)
        if (places[i] < deck->size && deck->cards[places[i]].suit == CR_NO_SUIT)
            api_fail(
                api_card_place(deck->field, &deck->cards[places[i]]), API_INVALID_CARD,
                "card %d of \"deck\" has no suit, and player %d's side bet depends on it; write "
                "it as in \"8H\"",
                places[i] + 1, player);
}

static void refuse_action(const api_words *actions, const cr_blackjack_round *round,
                          cr_action refused)
{
    if (round->phase == CR_BLACKJACK_DONE) {
        api_fail(actions->at, API_ILLEGAL_MOVE,
                 "no action is legal: the round ended after %d of them; remove the rest",
                 actions->count - 1);
        return;
    }
    api_word_list legal = {""};
    for (cr_action action = CR_INSURE; action < CR_ACTIONS; action++)
        if (cr_blackjack_legal_actions(round) & cr_only_action(action))
            api_list_word(&legal, blackjack_actions[action]);
    api_fail(actions->at, API_ILLEGAL_MOVE,
             "action %d, %s, is not legal for hand %d of player %d; the legal ones are %s",
             actions->count, blackjack_actions[refused], round->hand, round->player, legal.string);
}

void blackjack_replay(api_value body, const cr_blackjack_rules *rules, blackjack_deck *deck,
                      cr_blackjack_events *events, cr_blackjack_round *round)
{
    cr_blackjack_stakes stakes[CR_BLACKJACK_PLAYERS];
    cr_blackjack_setup setup = {
        .rules = rules, .stakes = stakes, .deck = deck->faces, .events = events};
    api_value players = api_field(body, "players");
    blackjack_check_players(players);
    API_EACH (player, players) stakes[setup.player_count++] = read_stakes(player);
    blackjack_read_deck(api_required(api_field(body, "deck")), deck);
    setup.deck_size = deck->size;
    for (int player = 0; player < setup.player_count; player++) require_suits(deck, &setup, player);
    api_words actions = api_words_open(api_field(body, "actions"));
    if (api_failed(body.call)) return;

    cr_blackjack_start(round, &setup);
    while (!round->exhausted && api_words_next(&actions)) {
        int action = cr_text_index(actions.word, blackjack_actions);
        if (action < 0)
            api_fail(actions.at, API_INVALID_VALUE,
                     "%s is no action; the actions are insure, decline, hit, stand, double, split, "
                     "surrender and even_money",
                     CR_QUOTE(actions.word));
        else if (!cr_blackjack_act(round, (cr_action)action))
            refuse_action(&actions, round, (cr_action)action);
    }
    if (round->exhausted)
        api_fail(deck->field, API_DECK_EXHAUSTED,
                 "the round needs card %d, and \"deck\" has only %d; send more cards",
                 deck->size + 1, deck->size);
}
