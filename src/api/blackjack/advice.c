/* POST /blackjack/advice */
#include "api/blackjack/fields.h"
#include "api/handlers.h"

typedef struct {
    cr_blackjack_rules rules;
    cr_shoe shoe;
    cr_blackjack_hand hand;
    int hand_count;
    int upcard;
    bool insuring; /* a round is in its insurance phase */
} question;

static void refuse_surplus(const question *asked, api_value list, const api_card *card)
{
    int value = cr_blackjack_value_of_rank(card->rank);
    api_fail(api_card_place(list, card), API_DUPLICATE_CARD,
             "\"%s\" has one card of value %d too many: the shoe holds %d; check the cards, or "
             "raise \"decks\" in \"rules\" from %d",
             list.name, value, cr_shoe_full(asked->rules.decks).count[value], asked->rules.decks);
}

static void see(question *asked, api_value list, const api_card *card)
{
    if (!cr_shoe_remove(&asked->shoe, cr_blackjack_value_of_rank(card->rank)))
        refuse_surplus(asked, list, card);
}

static void read_hand(api_value body, question *asked)
{
    api_value list = api_field(body, "hand");
    api_card cards[CR_BLACKJACK_HAND_CARDS];
    asked->hand = blackjack_read_hand(list, 2, cards);
    for (int i = 0; i < asked->hand.count; i++) see(asked, list, &cards[i]);
    asked->hand_count =
        (int)api_integer(api_field(body, "split_hands"), 1, asked->rules.max_hands, 1);
    asked->hand.from_split = asked->hand_count > 1;

    cr_hand_value value = cr_blackjack_value(&asked->hand);
    if (value.bust)
        api_fail(list, API_INVALID_VALUE, "the hand is bust with %d, and has no move to advise",
                 value.total);

    api_value upcard = api_required(api_field(body, "upcard"));
    if (!api_one_card(upcard, CR_BLACKJACK, &cards[0])) return;
    asked->upcard = cr_blackjack_value_of_rank(cards[0].rank);
    see(asked, upcard, &cards[0]);
}

static void read_round(api_value body, question *asked)
{
    blackjack_deck deck;
    cr_blackjack_round round;
    blackjack_replay(body, &asked->rules, &deck, &round);
    if (api_failed(body.call)) return;
    if (round.phase == CR_BLACKJACK_DONE) {
        api_fail(api_field(body, "actions"), API_INVALID_VALUE,
                 "the round is finished; send it as it stood before a decision");
        return;
    }
    int surplus = cr_shoe_remove_seen(&asked->shoe, &round);
    if (surplus >= 0) refuse_surplus(asked, deck.field, &deck.cards[surplus]);

    const cr_blackjack_player *player = &round.players[round.player];
    asked->hand = player->hands[round.hand].hand;
    asked->hand_count = player->hand_count;
    asked->upcard = round.croupier.hand.cards[0];
    asked->insuring = round.phase == CR_BLACKJACK_INSURANCE;
}

static void read_seen(api_value seen, question *asked)
{
    api_card_reader reader = api_cards_open(seen, CR_BLACKJACK);
    for (api_card card; api_cards_next(&reader, &card);) see(asked, seen, &card);

    cr_shoe_state state = cr_shoe_check(&asked->shoe, asked->upcard);
    if (state != CR_SHOE_ENOUGH)
        api_fail(seen, API_DECK_EXHAUSTED, "the unseen cards %s; shuffle, or raise \"decks\"",
                 state == CR_SHOE_TOO_SMALL ? "add up to less than 40, too few to finish a hand"
                                            : "would all give the croupier a blackjack");
}

static void read_question(api_value body, question *asked)
{
    api_value round = api_field(body, "players");
    if (!api_present(round)) round = api_field(body, "deck");
    if (!api_present(round)) round = api_field(body, "actions");
    api_exclude(api_field(body, "hand"), round);
    api_exclude(api_field(body, "upcard"), round);
    api_exclude(api_field(body, "split_hands"), round);

    *asked = (question){.rules = blackjack_read_rules(body)};
    asked->shoe = cr_shoe_full(asked->rules.decks);
    if (api_present(round))
        read_round(body, asked);
    else
        read_hand(body, asked);
    read_seen(api_field(body, "seen"), asked);
}

void api_blackjack_advice(api_call *call)
{
    question asked;
    read_question(api_body(call, NAMES("hand", "upcard", "seen", "split_hands", "rules", "players",
                                       "deck", "actions")),
                  &asked);
    if (!api_may_take(call, asked.insuring ? API_MICROSECONDS : API_MILLISECONDS)) return;

    double insurance = cr_blackjack_insurance_value(&asked.shoe);
    cr_advice advice = {.best = insurance > 0 ? CR_INSURE : CR_DECLINE};
    if (!asked.insuring && !cr_blackjack_advise(&asked.rules, &asked.hand, asked.hand_count,
                                                asked.upcard, &asked.shoe, &advice))
        api_fail_for_memory(call);

    api_node reply = api_reply_object(call);
    api_put_string(reply, "best", blackjack_actions[advice.best]);
    api_node values = api_put_object(reply, "ev");
    for (cr_action action = CR_HIT; action < CR_ACTIONS; action++)
        if (advice.actions & cr_only_action(action))
            api_put_real(values, blackjack_actions[action], advice.value[action]);
    if (asked.rules.insurance && asked.upcard == 1 && asked.hand.count == 2 &&
        !asked.hand.from_split)
        api_put_real(reply, "insurance_ev", insurance);
    else
        api_put_null(reply, "insurance_ev");
}
