#include "cases.h"

#include "formats/deal.h"
#include "rules/bridge/practice.h"

/* Far from the seeds of the trainer and the benchmarks. */
enum { FIRST_SEED = 1000000, SUITS = 4 };

static int count_voids(const cr_bridge_deal *deal)
{
    int voids = 0;
    for (cr_seat seat = CR_NORTH; seat <= CR_WEST; seat++)
        for (cr_suit suit = CR_CLUBS; suit <= CR_SPADES; suit++)
            voids += !(deal->hands[seat] & cr_bridge_whole_suit(suit));
    return voids;
}

/* Deals the cards in their order, in packets of up to `largest` that go to any seat with room. */
static cr_bridge_deal deal_packets(cr_random *random, const cr_bridge_card *deck, int largest)
{
    cr_bridge_deal deal = {.known = {true, true, true, true}};
    for (int dealt = 0; dealt < CR_BRIDGE_DECK;) {
        cr_bridge_cards *hand = &deal.hands[cr_random_below(random, CR_SEATS)];
        int size = 1 + cr_random_below(random, largest);
        for (; size > 0 && cr_bridge_count(*hand) < CR_BRIDGE_HAND; size--)
            *hand |= cr_bridge_only(deck[dealt++]);
    }
    return deal;
}

/* Suit by suit, with the suits in any order. */
static void sort_deck(cr_random *random, cr_bridge_card deck[CR_BRIDGE_DECK])
{
    uint8_t suits[SUITS] = {CR_CLUBS, CR_DIAMONDS, CR_HEARTS, CR_SPADES};
    cr_shuffle(random, suits, SUITS);
    for (int i = 0; i < CR_BRIDGE_DECK; i++)
        deck[i] = cr_bridge_card_of(suits[i / CR_BRIDGE_HAND], 2 + i % CR_BRIDGE_HAND);
}

/* Long suits and many voids. The cards run in sequences, which keeps libdds quick. */
static cr_bridge_deal deal_sequences(cr_random *random)
{
    cr_bridge_card deck[CR_BRIDGE_DECK];
    sort_deck(random, deck);
    return deal_packets(random, deck, 4);
}

/* Long suits of scattered cards. libdds can take minutes over those with more voids. */
static cr_bridge_deal deal_goulash(cr_random *random)
{
    enum { MOST_VOIDS = 2 };
    for (;;) {
        cr_bridge_card deck[CR_BRIDGE_DECK];
        sort_deck(random, deck);
        for (int first = 0; first < CR_BRIDGE_DECK; first += CR_BRIDGE_HAND)
            cr_shuffle(random, deck + first, CR_BRIDGE_HAND);
        cr_bridge_deal deal = deal_packets(random, deck, 3);
        if (count_voids(&deal) <= MOST_VOIDS) return deal;
    }
}

/* Any legal cards to the end, in any strain, which gives ruffs and discards of every kind. */
static dd_line play_at_random(cr_random *random, cr_bridge_deal deal)
{
    cr_suit strain = (cr_suit)cr_random_below(random, STRAINS);
    cr_seat declarer = (cr_seat)cr_random_below(random, CR_SEATS);
    cr_bridge_round round;
    cr_bridge_start(&round, deal, CR_NORTH, CR_NONE_VULNERABLE);
    cr_bridge_skip_auction(&round, (cr_bridge_contract){cr_bridge_bid(1, strain), 0, declarer});
    dd_line line = {.strain = strain, .leader = round.turn};
    memcpy(line.hands, deal.hands, sizeof line.hands);
    while (round.phase == CR_BRIDGE_PLAY) {
        cr_bridge_cards legal = cr_bridge_legal_cards(&round);
        for (int skip = cr_random_below(random, cr_bridge_count(legal)); skip > 0; skip--)
            legal &= legal - 1;
        cr_bridge_card card = (cr_bridge_card)__builtin_ctzll(legal);
        cr_bridge_play_card(&round, card);
        line.play[line.play_count++] = card;
    }
    return line;
}

static void write_pbn(const cr_bridge_deal *deal, reference_case *made)
{
    cr_buffer text = CR_BUFFER_IN(made->pbn);
    deal_write(&text, deal);
    made->pbn[text.size] = '\0';
}

void make_case(int number, reference_case *made)
{
    static const struct {
        const char *name;
        cr_bridge_deal (*deal)(cr_random *random);
    } kinds[] = {{"random", cr_bridge_shuffle},
                 {"sequences", deal_sequences},
                 {"random", cr_bridge_shuffle},
                 {"goulash", deal_goulash},
                 {"random", cr_bridge_shuffle}};
    int kind = number % (int)(sizeof kinds / sizeof *kinds);
    cr_random random = cr_random_seeded((uint64_t)FIRST_SEED + (uint64_t)number);
    cr_bridge_deal deal = kinds[kind].deal(&random);
    made->kind = kinds[kind].name;
    write_pbn(&deal, made);

    dd_line line = play_at_random(&random, deal);
    dd_question *question = made->questions;
    for (cr_suit strain = CR_CLUBS; strain <= CR_NO_SUIT; strain++, question++) {
        *question = (dd_question){DD_MAKEABLE, line};
        question->line.strain = strain;
        question->line.play_count = 0;
    }
    /* One position in each quarter of the play. Three in four are in the middle of a trick. */
    enum { SPAN = CR_BRIDGE_DECK / POSITIONS };
    for (int i = 0; i < POSITIONS; i++, question++) {
        *question = (dd_question){DD_CARD_VALUES, line};
        question->line.play_count = i * SPAN + cr_random_below(&random, SPAN);
    }
    *question = (dd_question){DD_REVIEW, line};
}
