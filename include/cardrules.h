/* libcardrules: the cardrules service inside your own process. A route and a body go in, and the
 * status and body that the server would send come out. openapi.yaml describes the routes.
 *
 * Any thread may call at any time, with 128 KB of stack. There is nothing to set up or shut down.
 * The library starts no thread, opens no file, and leaves your locale, signals and cJSON alone.
 *
 * A program built against this header works with every later libcardrules.so.1. Structs only gain
 * fields at their ends, and cardrules_options is the only one that you allocate. */
#ifndef CARDRULES_H
#define CARDRULES_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct cardrules_question cardrules_question;
typedef struct cardrules_answer cardrules_answer;

/* Zero or NULL is each field's default. Nothing is kept after the call. */
typedef struct cardrules_options {
    size_t size;              /* sizeof(cardrules_options), which tells the fields that you know */
    const char *content_type; /* as the HTTP header */
    const char *accept;       /* as the HTTP header */
    uint32_t time_limit_ms;   /* after which a search stops; the default is 10,000 */

    /* A double-dummy solver for bridge; see below. Without one, its routes answer 501. It is
     * called on the caller's thread, and returns 0 once it has filled in the answer. */
    int32_t (*solver)(void *context, const cardrules_question *question, cardrules_answer *answer);
    void *solver_context;
} cardrules_options;

typedef struct cardrules_reply {
    int32_t status;           /* as in HTTP: 200, or else the body is an RFC 9457 problem */
    const char *content_type; /* as the HTTP header */
    const char *body;         /* UTF-8, followed by a NUL that `body_size` does not count */
    size_t body_size;
} cardrules_reply;

/* Answers a POST. `route` is a path with any query, such as "/bridge/round?viewer=S". `body` needs
 * no NUL at its end, and may be NULL if it is empty. `options` may be NULL.
 *
 * Never returns NULL: bad arguments and a lack of memory get a problem too. */
const cardrules_reply *cardrules_call(const char *route, const void *body, size_t body_size,
                                      const cardrules_options *options);

/* Frees a reply and its body, on any thread. Does nothing with NULL. */
void cardrules_free(const cardrules_reply *reply);

/* The library's release, such as "1.0.0". The string is static. */
const char *cardrules_version(void);

/* ---- Only for a program that gives a solver ----
 *
 * Seats are 0 to 3: North, East, South, West. Strains are 0 to 4: clubs, diamonds, hearts, spades,
 * no trumps. Ranks are 2 to 14, the ace. A card is 16 * suit + rank. */

/* Return nonzero for a task that you do not know: a later release may add some. */
enum {
    CARDRULES_SOLVE_CARDS = 1,  /* the value of each legal card */
    CARDRULES_SOLVE_PLAY = 2,   /* declarer's total at each step of a play */
    CARDRULES_SOLVE_STRAIN = 3, /* each declarer's tricks in one strain */
    CARDRULES_SOLVE_PAR = 4     /* par, from a table of makeable tricks */
};

/* Always a legal position. Each comment names the tasks that use its field. */
struct cardrules_question {
    int32_t task;
    uint32_t time_left_ms; /* the library cannot interrupt you, but asks no more after this */
    uint16_t hands[4][4];  /* by seat and suit, 1 << rank for each card. CARDS: still held. PLAY and
                            * STRAIN: as dealt */
    int32_t strain;        /* CARDS, PLAY, STRAIN */
    int32_t leader;        /* CARDS, PLAY: who plays, or has played, the first card of `play` */
    int32_t play_count;
    uint8_t play[52];       /* CARDS: the unfinished trick. PLAY: every card played */
    int32_t dealer;         /* PAR */
    int32_t vulnerable;     /* PAR: 0 nobody, 1 North-South, 2 East-West, 3 both */
    uint8_t makeable[4][5]; /* PAR: by declarer and strain */
};

/* It comes filled with zeros. */
struct cardrules_answer {
    /* CARDS: by card, the tricks still to come for the side on turn, this one included.
     * PLAY: by the number of cards played, from 0 to `play_count`, declarer's total.
     * STRAIN: by declarer. */
    uint8_t tricks[64];
    int32_t par_score;           /* PAR: North-South's */
    uint8_t par_declarers[7][5]; /* PAR: by level - 1 and strain, 1 << seat for each declarer */
};

#ifdef __cplusplus
}
#endif

#endif
