/* Dou Dizhu: patterns, hints, a refereed round, and the two-handed endgame. */
#ifndef CARDRULES_DOUDIZHU_H
#define CARDRULES_DOUDIZHU_H

#include "cardrules/card.h"
#include "cardrules/stop.h"

enum {
    CR_DOUDIZHU_HAND = 20, /* the landlord's */
    CR_DOUDIZHU_DEALT = 17,
    CR_DOUDIZHU_KITTY = 3,
    CR_DOUDIZHU_SEATS = 3,
};

/* ---- Cards ---- */

/* Suits never matter, so cards are a count for each rank: four bits each, from the threes in the
 * lowest four to the red joker in bits 56-59. `+` joins two sets and `-` removes a subset. */
typedef uint64_t cr_doudizhu_cards;

#define CR_DOUDIZHU_EACH_RANK UINT64_C(0x111111111111111)
#define CR_DOUDIZHU_DECK UINT64_C(0x114444444444444)
#define CR_DOUDIZHU_JOKERS UINT64_C(0x110000000000000)

static inline cr_doudizhu_cards cr_doudizhu_one(int rank)
{
    return UINT64_C(1) << (4 * (rank - 3));
}

static inline int cr_doudizhu_count_of(cr_doudizhu_cards cards, int rank)
{
    return (int)(cards >> (4 * (rank - 3))) & 15;
}

static inline int cr_doudizhu_count(cr_doudizhu_cards cards)
{
    uint64_t by_twos = (cards + (cards >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int)(by_twos * UINT64_C(0x0101010101010101) >> 56);
}

/* Of cards that are not empty. */
static inline int cr_doudizhu_lowest(cr_doudizhu_cards cards)
{
    return 3 + __builtin_ctzll(cards) / 4;
}

/* One card of each rank that is held at least `count` times. No count exceeds 4, so the top bit
 * of each four is free to catch the carry here, and the borrow below. */
static inline cr_doudizhu_cards cr_doudizhu_ranks_with(cr_doudizhu_cards cards, int count)
{
    return ((cards + (uint64_t)(8 - count) * CR_DOUDIZHU_EACH_RANK) >> 3) & CR_DOUDIZHU_EACH_RANK;
}

static inline bool cr_doudizhu_holds(cr_doudizhu_cards hand, cr_doudizhu_cards cards)
{
    const uint64_t top_bits = 8 * CR_DOUDIZHU_EACH_RANK;
    return (((hand | top_bits) - cards) & top_bits) == top_bits;
}

/* Lists the ranks, ascending, and returns their number. `ranks` must have room for them. */
int cr_doudizhu_list(cr_doudizhu_cards cards, int *ranks);

/* ---- Plays ---- */

typedef enum { CR_DOUDIZHU_CLASSIC, CR_DOUDIZHU_STANDARD } cr_doudizhu_variant;

typedef enum {
    CR_PASS,
    CR_SINGLE,
    CR_PAIR,
    CR_TRIO,
    CR_TRIO_SINGLE,
    CR_TRIO_PAIR,
    CR_STRAIGHT,
    CR_PAIR_STRAIGHT,
    CR_PLANE,
    CR_PLANE_SINGLES,
    CR_PLANE_PAIRS,
    CR_FOUR_SINGLES,
    CR_FOUR_PAIRS,
    CR_BOMB,
    CR_ROCKET,
    CR_NO_PATTERN,
} cr_doudizhu_pattern;

/* All zeros is the pass. As the play to beat, a pass means that the player leads. */
typedef struct {
    cr_doudizhu_cards cards;
    cr_doudizhu_pattern pattern;
    uint8_t rank;   /* the lowest of the main part */
    uint8_t length; /* how many ranks the main part has */
    /* For putting a list in order; zero unless a smart hint or the endgame has set them. */
    uint8_t tier;       /* what the play does to the hand; lower is better */
    uint8_t plays_left; /* in the hand, after this play */
} cr_doudizhu_play;

const char *cr_doudizhu_pattern_name(cr_doudizhu_pattern pattern);

/* The one reading of these cards: CR_PASS for none, CR_NO_PATTERN where they are no play. */
cr_doudizhu_play cr_doudizhu_classify(cr_doudizhu_variant variant, cr_doudizhu_cards cards);

bool cr_doudizhu_beats(cr_doudizhu_play play, cr_doudizhu_play last);

typedef enum {
    CR_ALLOWED,
    CR_NOT_IN_HAND,
    CR_NOT_A_PATTERN,
    CR_DOES_NOT_BEAT,
    CR_MUST_LEAD,
} cr_doudizhu_verdict;

/* Judges a classified selection. For an unknown hand, pass CR_DOUDIZHU_DECK. */
cr_doudizhu_verdict cr_doudizhu_check(cr_doudizhu_play play, cr_doudizhu_play last,
                                      cr_doudizhu_cards hand);

/* A list that grows; {0} is an empty one. Generators append to it, so a search keeps the moves of
 * all its levels in one list, and cuts `count` back as it returns. */
typedef struct {
    cr_doudizhu_play *all;
    int count;
    int capacity;
    bool is_incomplete; /* for lack of memory, some play was not added */
} cr_doudizhu_plays;

void cr_doudizhu_plays_add(cr_doudizhu_plays *plays, cr_doudizhu_play play);
void cr_doudizhu_plays_free(cr_doudizhu_plays *plays);

/* Adds each play of a hand of at most 20 cards that beats `last`, once, in no promised order. */
void cr_doudizhu_generate(cr_doudizhu_variant variant, cr_doudizhu_cards hand,
                          cr_doudizhu_play last, cr_doudizhu_plays *plays);

/* The "smallest" order: below zero where `a` comes first. */
int cr_doudizhu_compare(const cr_doudizhu_play *a, const cr_doudizhu_play *b);

/* Fills an empty list with the standard game's plays in "smallest" order, then the pass if there is
 * a play to beat. */
void cr_doudizhu_legal_moves(cr_doudizhu_cards hand, cr_doudizhu_play last,
                             cr_doudizhu_plays *moves);

/* ---- Hints ---- */

/* Remembers the answers of cr_doudizhu_plays_left, which hands of one deal mostly share. */
typedef struct {
    cr_doudizhu_variant variant;
    cr_doudizhu_plays *moves; /* borrowed; the search works above its `count` */
    int64_t effort; /* how many more plays the search may look at; below 0 it has given up */
    cr_doudizhu_cards hands[4096];
    uint8_t plays[4096]; /* for the hand in the same slot; 0 where the slot is empty */
} cr_doudizhu_planner;

/* Starts with no limit on its effort. */
void cr_doudizhu_planner_start(cr_doudizhu_planner *planner, cr_doudizhu_variant variant,
                               cr_doudizhu_plays *moves);

/* Exactly the fewest plays that empty a hand of at most 20 cards, unless the planner has given
 * up or its `moves` are incomplete. */
int cr_doudizhu_plays_left(cr_doudizhu_planner *planner, cr_doudizhu_cards hand);

typedef enum { CR_SMALLEST, CR_SMART } cr_doudizhu_strategy;

typedef struct {
    cr_doudizhu_variant variant;
    cr_doudizhu_strategy strategy;
    cr_doudizhu_cards hand;
    cr_doudizhu_play last;
    bool all;
} cr_doudizhu_question;

/* Fills an empty list with the legal plays in the strategy's order, or with only the first. With
 * `only_if_quick` it gives up, and returns false, before it has worked for a millisecond. */
bool cr_doudizhu_hints(const cr_doudizhu_question *asked, bool only_if_quick,
                       cr_doudizhu_plays *hints);

/* ---- A round ---- */

typedef enum { CR_DOUDIZHU_BIDDING, CR_DOUDIZHU_PLAY, CR_DOUDIZHU_DONE } cr_doudizhu_phase;

/* Fewer plays than the deck has cards, each followed by at most two passes. */
enum { CR_NOBODY = -1, CR_HIGHEST_BID = 3, CR_DOUDIZHU_LONGEST_ROUND = 54 * 3 };

typedef struct {
    cr_doudizhu_cards hands[CR_DOUDIZHU_SEATS];
    cr_doudizhu_cards kitty;
    cr_doudizhu_phase phase;
    int turn; /* CR_NOBODY when done */
    int bids[CR_DOUDIZHU_SEATS];
    int bid_count;
    int landlord;  /* CR_NOBODY until the bidding has chosen one */
    int64_t stake; /* during the bidding, the highest bid so far */
    cr_doudizhu_play plays[CR_DOUDIZHU_LONGEST_ROUND];
    int play_count;
    cr_doudizhu_play last; /* the play to beat; when done, the final play */
    int last_player;       /* CR_NOBODY on lead; when done, who went out */
    int64_t multiplier;
    bool spring;
} cr_doudizhu_round;

void cr_doudizhu_start(cr_doudizhu_round *round, const cr_doudizhu_cards hands[CR_DOUDIZHU_SEATS],
                       cr_doudizhu_cards kitty);

/* Ends the bidding, or stands in its place. */
void cr_doudizhu_appoint(cr_doudizhu_round *round, int landlord, int64_t stake);

bool cr_doudizhu_may_bid(const cr_doudizhu_round *round, int bid);

/* Returns false, and changes nothing, where the bid is not legal. */
bool cr_doudizhu_bid(cr_doudizhu_round *round, int bid);

/* In the play phase. Changes nothing unless it returns CR_ALLOWED. */
cr_doudizhu_verdict cr_doudizhu_make_play(cr_doudizhu_round *round, cr_doudizhu_cards cards);

typedef enum { CR_NO_WINNER, CR_LANDLORD_WON, CR_PEASANTS_WON } cr_doudizhu_winner;

cr_doudizhu_winner cr_doudizhu_winner_of(const cr_doudizhu_round *round);

/* Whether a seat's hand is open to `viewer`. CR_NOBODY is the referee, who sees all. */
bool cr_doudizhu_may_see(const cr_doudizhu_round *round, int viewer, int seat);

/* Of a round that is done. */
int64_t cr_doudizhu_score(const cr_doudizhu_round *round, int seat);

/* ---- The endgame ---- */

typedef enum { CR_SOLVED, CR_SOLVE_STOPPED, CR_SOLVE_NO_MEMORY } cr_solve_status;

/* Finds the moves, in cr_doudizhu_legal_moves order, after which `hand` goes out before
 * `opponent` against any defence: all of them, or only the first. Neither hand is empty. `winning`
 * starts empty. It allocates at most 43 MB besides, and frees them. */
cr_solve_status cr_doudizhu_solve(cr_doudizhu_cards hand, cr_doudizhu_cards opponent,
                                  cr_doudizhu_play last, bool all, cr_stop stop,
                                  cr_doudizhu_plays *winning);

#endif
