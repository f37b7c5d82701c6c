/* From a round's request to the state that it leads to. The referee and the advice share it. */
#include "api/blackjack/fields.h"

#define HIGHEST_BET INT64_C(1000000000000)

static int read_bets(api_value players, int64_t bets[CR_BLACKJACK_PLAYERS])
{
    blackjack_check_players(players);
    int count = 0;
    API_EACH (player, players) {
        api_value bet = api_required(api_field(api_object(player, NAMES("bet")), "bet"));
        bets[count++] = api_integer(bet, 1, HIGHEST_BET, 1);
    }
    return count;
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
                      cr_blackjack_round *round)
{
    int64_t bets[CR_BLACKJACK_PLAYERS];
    int player_count = read_bets(api_field(body, "players"), bets);
    blackjack_read_deck(api_required(api_field(body, "deck")), deck);
    api_words actions = api_words_open(api_field(body, "actions"));
    if (api_failed(body.call)) return;

    cr_blackjack_start(round, rules, bets, player_count, deck->values, deck->size);
    while (!round->exhausted && api_words_next(&actions)) {
        int action = cr_text_index(actions.word, blackjack_actions);
        if (action < 0)
            api_fail(actions.at, API_INVALID_VALUE,
                     "%s is no action; the actions are insure, decline, hit, stand, double, split "
                     "and surrender",
                     CR_QUOTE(actions.word));
        else if (!cr_blackjack_act(round, (cr_action)action))
            refuse_action(&actions, round, (cr_action)action);
    }
    if (round->exhausted)
        api_fail(deck->field, API_DECK_EXHAUSTED,
                 "the round needs card %d, and \"deck\" has only %d; send more cards",
                 deck->size + 1, deck->size);
}
