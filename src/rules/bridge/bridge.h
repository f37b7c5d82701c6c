/* Contract bridge: dealing, sorting, the auction, the play and the duplicate score. */
#ifndef CARDRULES_RULES_BRIDGE_BRIDGE_H
#define CARDRULES_RULES_BRIDGE_BRIDGE_H

#include "rules/card.h"

/* ---- Seats, cards and hands ---- */

typedef enum { CR_NORTH, CR_EAST, CR_SOUTH, CR_WEST, CR_NO_SEAT } cr_seat;
typedef enum { CR_NORTH_SOUTH, CR_EAST_WEST } cr_side;

/* One bit a side, indexed by cr_side. */
typedef enum {
    CR_NONE_VULNERABLE,
    CR_NS_VULNERABLE,
    CR_EW_VULNERABLE,
    CR_BOTH_VULNERABLE,
} cr_vulnerability;

enum { CR_SEATS = 4, CR_BRIDGE_HAND = 13, CR_BRIDGE_DECK = 52 };

/* A card is 16 × suit + rank. A set of cards has that bit for each, so a suit is a 16-bit lane
 * with the two at bit 2 and the ace at bit 14. */
typedef uint8_t cr_bridge_card;
typedef uint64_t cr_bridge_cards;

#define CR_BRIDGE_ALL_CARDS UINT64_C(0x7FFC7FFC7FFC7FFC)

static inline cr_bridge_card cr_bridge_card_of(cr_suit suit, int rank)
{
    return (cr_bridge_card)(16 * (int)suit + rank);
}

static inline cr_suit cr_bridge_suit(cr_bridge_card card)
{
    return (cr_suit)(card / 16);
}

static inline int cr_bridge_rank(cr_bridge_card card)
{
    return card % 16;
}

static inline cr_bridge_cards cr_bridge_only(cr_bridge_card card)
{
    return UINT64_C(1) << card;
}

static inline cr_bridge_cards cr_bridge_whole_suit(cr_suit suit)
{
    return UINT64_C(0x7FFC) << (16 * suit);
}

static inline int cr_bridge_count(cr_bridge_cards cards)
{
    return __builtin_popcountll(cards);
}

/* The seat `steps` places clockwise. */
static inline cr_seat cr_seat_after(cr_seat seat, int steps)
{
    return (cr_seat)(((int)seat + steps) % CR_SEATS);
}

static inline cr_side cr_side_of(cr_seat seat)
{
    return (cr_side)(seat % 2);
}

typedef struct {
    cr_bridge_cards hands[CR_SEATS]; /* empty where unknown */
    bool known[CR_SEATS];
} cr_bridge_deal;

/* The cards of all the known hands. */
static inline cr_bridge_cards cr_bridge_dealt_cards(const cr_bridge_deal *deal)
{
    return deal->hands[0] | deal->hands[1] | deal->hands[2] | deal->hands[3];
}

typedef struct {
    cr_suit suits[4]; /* left to right */
    bool descending;
} cr_bridge_order;

/* Deals clockwise, from the dealer's left. */
cr_bridge_deal cr_bridge_deal_deck(cr_seat dealer, const cr_bridge_card deck[CR_BRIDGE_DECK]);

/* Where exactly three hands are known, gives the fourth the remaining cards. */
void cr_bridge_imply_fourth_hand(cr_bridge_deal *deal);

/* Lists the cards in order and returns their number. `sorted` must have room for them. */
int cr_bridge_sort(cr_bridge_cards cards, cr_bridge_order order, cr_bridge_card *sorted);

int cr_bridge_high_card_points(cr_bridge_cards cards);

/* The standard 16-board cycle. Boards count from 1. */
cr_seat cr_bridge_board_dealer(int board);
cr_vulnerability cr_bridge_board_vulnerability(int board);

/* ---- Calls, contracts and scores ---- */

/* Pass, double and redouble, then the 35 bids upward. No trumps is the strain CR_NO_SUIT. */
typedef uint8_t cr_bridge_call;

enum { CR_CALL_PASS, CR_CALL_DOUBLE, CR_CALL_REDOUBLE, CR_FIRST_BID, CR_BRIDGE_CALLS = 38 };

/* Three passes, every bid doubled and redoubled at the last moment, and a final pass. */
enum { CR_LONGEST_AUCTION = 3 + 35 * 9 + 1 };

static inline cr_bridge_call cr_bridge_bid(int level, cr_suit strain)
{
    return (cr_bridge_call)(CR_FIRST_BID + 5 * (level - 1) + (int)strain);
}

static inline int cr_bridge_level(cr_bridge_call bid)
{
    return (bid - CR_FIRST_BID) / 5 + 1;
}

static inline cr_suit cr_bridge_strain(cr_bridge_call bid)
{
    return (cr_suit)((bid - CR_FIRST_BID) % 5);
}

/* Declarer's first six tricks, the book, do not count toward the level. */
static inline int cr_bridge_tricks_needed(cr_bridge_call bid)
{
    return 6 + cr_bridge_level(bid);
}

typedef struct {
    cr_bridge_call bid; /* CR_CALL_PASS where nobody has bid */
    int doubles;        /* 1 doubled, 2 redoubled */
    cr_seat declarer;   /* CR_NO_SEAT where nobody has bid */
} cr_bridge_contract;

/* Thirteen down, redoubled and vulnerable. */
enum { CR_BRIDGE_HIGHEST_SCORE = 7600 };

/* The duplicate score for declarer's side, which took `tricks`. */
int cr_bridge_score(cr_bridge_contract contract, bool vulnerable, int tricks);

/* The same for North-South, whoever declares; 0 for a board passed out. */
int cr_bridge_north_south_score(cr_bridge_contract contract, cr_vulnerability vulnerability,
                                int tricks);

/* ---- A round ---- */

typedef enum { CR_BRIDGE_AUCTION, CR_BRIDGE_PLAY, CR_BRIDGE_DONE } cr_bridge_phase;

typedef struct {
    cr_bridge_deal deal; /* as dealt: a known hand has 13 cards, unless it is an ending */
    bool is_ending;
    cr_seat dealer;
    cr_vulnerability vulnerability;
    cr_bridge_phase phase;
    cr_seat turn; /* CR_NO_SEAT when done */

    cr_bridge_call calls[CR_LONGEST_AUCTION];
    int call_count;
    int passes;                  /* since the last call that was no pass */
    cr_seat first_to_name[2][5]; /* by side and strain: who would declare */
    cr_bridge_contract contract; /* during the auction, the one that stands so far */

    cr_bridge_card play[CR_BRIDGE_DECK];
    int play_count;
    cr_bridge_cards played;
    cr_bridge_cards shown_out[CR_SEATS]; /* the whole of each suit that a seat failed to follow */
    cr_seat leaders[CR_BRIDGE_HAND + 1]; /* of each trick, so also the winner of the one before */
    int won[2];                          /* tricks by side, a claim included */
} cr_bridge_round;

void cr_bridge_start(cr_bridge_round *round, cr_bridge_deal deal, cr_seat dealer,
                     cr_vulnerability vulnerability);

/* Starts the play from four known hands of equal length. An ending has no dummy, claim or score.
 * Its `contract` holds only the strain, and the seat before the leader as declarer. */
void cr_bridge_start_ending(cr_bridge_round *round, cr_bridge_deal deal, cr_suit strain,
                            cr_seat leader);

/* Goes from the start straight to the play. */
void cr_bridge_skip_auction(cr_bridge_round *round, cr_bridge_contract contract);

bool cr_bridge_may_call(const cr_bridge_round *round, cr_bridge_call call);

/* Each of the three moves returns false, and changes nothing, where the rules forbid it. */
bool cr_bridge_make_call(cr_bridge_round *round, cr_bridge_call call);
bool cr_bridge_play_card(cr_bridge_round *round, cr_bridge_card card);
bool cr_bridge_claim(cr_bridge_round *round, int declarers_total);

/* What the seat on turn may play. For an unknown hand, whatever it might hold. */
cr_bridge_cards cr_bridge_legal_cards(const cr_bridge_round *round);

/* CR_NO_SEAT during the auction, and on a board passed out. */
cr_seat cr_bridge_declarer(const cr_bridge_round *round);
cr_seat cr_bridge_dummy(const cr_bridge_round *round);

/* Who decides the next move: the seat on turn, or declarer for dummy. CR_NO_SEAT when done. */
cr_seat cr_bridge_actor(const cr_bridge_round *round);

/* What a seat has not yet played; nothing where its hand is unknown. */
cr_bridge_cards cr_bridge_held_cards(const cr_bridge_round *round, cr_seat seat);

typedef struct {
    cr_seat leader;
    cr_seat winner;              /* CR_NO_SEAT while the trick is unfinished */
    const cr_bridge_card *cards; /* in the round, from the lead on */
    int count;
} cr_bridge_trick;

/* Of a trick's first `count` cards: how many places after the leader the best was played. */
int cr_bridge_winning_place(const cr_bridge_card *trick, int count, cr_suit trumps);

/* How many tricks have a card. */
int cr_bridge_tricks_started(const cr_bridge_round *round);

/* A trick, counted from 0: one that has started, or the next if its leader is on turn. */
cr_bridge_trick cr_bridge_trick_at(const cr_bridge_round *round, int index);

/* A viewer is a seat, or one of these. */
enum { CR_BRIDGE_SPECTATOR = -1, CR_BRIDGE_REFEREE = CR_SEATS };

/* Whether `viewer` may see a seat's hand. The referee sees all that is known. */
bool cr_bridge_may_see(const cr_bridge_round *round, int viewer, cr_seat seat);

/* The tricks that declarer's side has won. The round must have a declarer. */
int cr_bridge_declarers_tricks(const cr_bridge_round *round);

/* The tricks that the play has not yet decided. */
int cr_bridge_tricks_left(const cr_bridge_round *round);

/* Whether the round is done, and was not passed out. */
bool cr_bridge_has_result(const cr_bridge_round *round);

/* Of a round with a result: overtricks, or undertricks as a negative number. */
int cr_bridge_result(const cr_bridge_round *round);

/* North-South's score for a round that is done. */
int cr_bridge_round_score(const cr_bridge_round *round);

/* ---- Notation. Names are static strings; readers take either case. ---- */

const char *cr_seat_name(cr_seat seat);      /* "N" */
const char *cr_seat_full_name(cr_seat seat); /* "North" */
const char *cr_bridge_card_name(cr_bridge_card card);
const char *cr_bridge_strain_name(cr_suit strain); /* "NT" */
const char *cr_bridge_call_name(cr_bridge_call call);
const char *cr_bridge_contract_name(cr_bridge_contract contract);
const char *cr_vulnerability_name(cr_vulnerability vulnerability);

cr_seat cr_seat_parse(cr_text text); /* CR_NO_SEAT for anything else */
bool cr_vulnerability_parse(cr_text text, cr_vulnerability *vulnerability);
bool cr_bridge_call_parse(cr_text text, cr_bridge_call *call);

/* Takes a bid such as "4S", "3N" or "3NT" from the front of the text. */
bool cr_bridge_take_bid(cr_text *text, cr_bridge_call *bid);

/* Reads "4S", "3NTX" or "Pass", and leaves the declarer as it is. */
bool cr_bridge_contract_parse(cr_text text, cr_bridge_contract *contract);

#endif
