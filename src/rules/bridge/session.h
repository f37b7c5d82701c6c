/* Scoring a session of duplicate bridge: each result against the others on its board, and the
 * ranking. */
#ifndef CARDRULES_RULES_BRIDGE_SESSION_H
#define CARDRULES_RULES_BRIDGE_SESSION_H

#include "rules/bridge/bridge.h"

typedef enum { CR_MATCHPOINTS, CR_CROSS_IMPS, CR_BUTLER, CR_TEAMS } cr_session_method;

enum { CR_SESSION_MOST_RESULTS = 10000 };

typedef enum { CR_AVERAGE_MINUS, CR_AVERAGE, CR_AVERAGE_PLUS, CR_AWARD_PERCENT } cr_award_kind;

/* "A-", "A" and "A+", by cr_award_kind; then NULL. */
extern const char *const cr_average_names[];

/* A director's artificial score for one side. */
typedef struct {
    cr_award_kind kind;
    double percent; /* for CR_AWARD_PERCENT */
} cr_award;

/* The Laws' scale, for a difference of either sign. */
int cr_bridge_imps(int difference);

/* Arrays are by cr_side. */
typedef struct {
    cr_text names[2];    /* empty for none */
    cr_award awarded[2]; /* in place of a score */
    int board;
    int ns_score;
    bool is_awarded;

    /* Set by cr_session_score. */
    bool is_counted; /* in teams, false where no other table played the board */
    int datum;       /* under Butler */
    double points[2];
} cr_session_result;

typedef struct {
    cr_text name;
    int rank;
    cr_side direction; /* this and its rank there hold where the session has two winners */
    int direction_rank;
    int boards;
    double points;
} cr_standing;

typedef struct {
    cr_session_method method;
    int trim; /* Butler's. In teams, every result has both names, and none is awarded. */
    cr_session_result *results;
    int result_count;

    /* Set by cr_session_score. */
    int top;              /* in matchpoints */
    cr_standing *ranking; /* the caller's, with room for twice the results */
    int ranking_count;
    bool has_two_winners; /* no name sits both ways, as in a Mitchell movement */
    int repeated_result;  /* for CR_SESSION_REPEATS_A_NAME: where it comes again */
    cr_side repeated_side;
} cr_session;

typedef enum { CR_SESSION_OK, CR_SESSION_REPEATS_A_NAME, CR_SESSION_NO_MEMORY } cr_session_status;

cr_session_status cr_session_score(cr_session *session);

/* Whether the method would accept the names. Needs only the results' names and boards, and sets
 * only the repeat. */
cr_session_status cr_session_check_names(cr_session *session);

/* Of the most matchpoints that a contestant could have won; 50 where that is 0. */
double cr_session_percent(const cr_session *session, const cr_standing *standing);

#endif
