/* The referee of one round. After each action it plays on by itself to the next decision, so a
 * round at rest is waiting for a player, done, or out of cards. */
#include "cardrules/blackjack.h"

static void draw(cr_blackjack_round *round, cr_table_hand *to)
{
    if (round->cards_used == round->deck_size) {
        round->exhausted = true;
        return;
    }
    to->places[to->hand.count] = (uint16_t)round->cards_used;
    to->hand.cards[to->hand.count++] = round->deck[round->cards_used++];
}

/* Whether the croupier's total still matters to some hand. */
static bool any_hand_is_live(const cr_blackjack_round *round)
{
    for (int i = 0; i < round->player_count; i++) {
        for (int j = 0; j < round->players[i].hand_count; j++) {
            const cr_table_hand *hand = &round->players[i].hands[j];
            cr_hand_value value = cr_blackjack_value(&hand->hand);
            if (!value.bust && !value.blackjack && !hand->surrendered) return true;
        }
    }
    return false;
}

static void settle_hand(const cr_blackjack_rules *rules, cr_table_hand *hand,
                        cr_hand_value croupier)
{
    /* Late surrender is no refuge from a blackjack that shows only afterwards. */
    if (hand->surrendered && !croupier.blackjack) {
        hand->outcome = CR_SURRENDERED;
        hand->net = hand->bet / 2 - hand->bet;
        return;
    }
    cr_hand_value value = cr_blackjack_value(&hand->hand);
    hand->outcome = cr_blackjack_outcome(value, croupier);
    if (hand->outcome == CR_LOSE) hand->net = -hand->bet;
    if (hand->outcome == CR_WIN)
        hand->net = value.blackjack ? cr_blackjack_winnings(rules, hand->bet) : hand->bet;
}

static void finish(cr_blackjack_round *round)
{
    const cr_blackjack_hand *cards = &round->croupier.hand;
    if (!round->rules.hole_card) draw(round, &round->croupier);
    if (any_hand_is_live(round))
        while (!round->exhausted &&
               cr_blackjack_croupier_draws(&round->rules, cr_blackjack_value(cards)))
            draw(round, &round->croupier);

    cr_hand_value croupier = cr_blackjack_value(cards);
    for (int i = 0; i < round->player_count; i++) {
        cr_blackjack_player *player = &round->players[i];
        player->net = croupier.blackjack ? 2 * player->insurance : -player->insurance;
        for (int j = 0; j < player->hand_count; j++) {
            settle_hand(&round->rules, &player->hands[j], croupier);
            player->net += player->hands[j].net;
        }
    }
    round->phase = CR_BLACKJACK_DONE;
}

/* Moves the turn to the first hand, from the current one on, that has a choice. */
static void find_turn(cr_blackjack_round *round)
{
    for (; round->player < round->player_count; round->player++, round->hand = 0) {
        cr_blackjack_player *player = &round->players[round->player];
        for (; round->hand < player->hand_count; round->hand++) {
            cr_table_hand *hand = &player->hands[round->hand];
            if (hand->hand.count == 1) draw(round, hand);
            if (round->exhausted || cr_blackjack_legal_actions(round)) return;
        }
    }
    finish(round);
}

static void peek_and_play(cr_blackjack_round *round)
{
    round->phase = CR_BLACKJACK_PLAY;
    round->player = 0;
    if (cr_blackjack_value(&round->croupier.hand).blackjack)
        finish(round);
    else
        find_turn(round);
}

/* Half of a bet of 1 rounds down to no stake, so that player is not asked. */
static void offer_insurance(cr_blackjack_round *round)
{
    while (round->player < round->player_count && round->players[round->player].hands[0].bet < 2)
        round->player++;
    if (round->player == round->player_count) peek_and_play(round);
}

void cr_blackjack_start(cr_blackjack_round *round, const cr_blackjack_rules *rules,
                        const int64_t *bets, int player_count, const uint8_t *deck, int deck_size)
{
    *round = (cr_blackjack_round){
        .rules = *rules, .deck = deck, .deck_size = deck_size, .player_count = player_count};
    for (int i = 0; i < player_count; i++) {
        round->players[i].hand_count = 1;
        round->players[i].hands[0].bet = bets[i];
        draw(round, &round->players[i].hands[0]);
    }
    draw(round, &round->croupier);
    for (int i = 0; i < player_count; i++) draw(round, &round->players[i].hands[0]);
    if (rules->hole_card) draw(round, &round->croupier);
    if (round->exhausted) return;

    if (rules->insurance && round->croupier.hand.cards[0] == 1)
        offer_insurance(round);
    else
        peek_and_play(round);
}

cr_actions cr_blackjack_legal_actions(const cr_blackjack_round *round)
{
    if (round->exhausted || round->phase == CR_BLACKJACK_DONE) return 0;
    if (round->phase == CR_BLACKJACK_INSURANCE)
        return cr_only_action(CR_INSURE) | cr_only_action(CR_DECLINE);
    const cr_blackjack_player *player = &round->players[round->player];
    return cr_blackjack_hand_actions(&round->rules, &player->hands[round->hand].hand,
                                     player->hand_count);
}

/* The second card starts a new hand, next after the old one. */
static void split(cr_blackjack_player *player, int index)
{
    for (int i = player->hand_count++; i > index; i--) player->hands[i] = player->hands[i - 1];
    for (int half = 0; half < 2; half++) {
        cr_table_hand *hand = &player->hands[index + half];
        hand->places[0] = hand->places[half];
        hand->hand.count = 1;
        hand->hand.from_split = true;
    }
}

bool cr_blackjack_act(cr_blackjack_round *round, cr_action action)
{
    if (!(cr_blackjack_legal_actions(round) & cr_only_action(action))) return false;
    cr_blackjack_player *player = &round->players[round->player];
    cr_table_hand *hand = &player->hands[round->hand];
    if (round->phase == CR_BLACKJACK_INSURANCE) {
        if (action == CR_INSURE) player->insurance = hand->bet / 2;
        round->player++;
        offer_insurance(round);
        return true;
    }
    if (action == CR_HIT || action == CR_DOUBLE) draw(round, hand);
    if (action == CR_DOUBLE) hand->bet *= 2;
    if (action == CR_SPLIT) split(player, round->hand);
    if (action == CR_SURRENDER) hand->surrendered = true;
    if (action != CR_HIT && action != CR_SPLIT) round->hand++;
    if (!round->exhausted) find_turn(round);
    return true;
}

cr_table_hand cr_blackjack_face_up(const cr_blackjack_round *round)
{
    cr_table_hand shown = round->croupier;
    if (round->phase != CR_BLACKJACK_DONE) shown.hand.count = 1;
    return shown;
}
