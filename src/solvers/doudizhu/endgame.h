/* The exact solver for an endgame of two players who see each other's cards. */
#ifndef CARDRULES_SOLVERS_DOUDIZHU_ENDGAME_H
#define CARDRULES_SOLVERS_DOUDIZHU_ENDGAME_H

#include "base/stop.h"
#include "rules/doudizhu/doudizhu.h"

typedef enum { CR_SOLVED, CR_SOLVE_STOPPED, CR_SOLVE_NO_MEMORY } cr_solve_status;

/* Finds the moves, in cr_doudizhu_order_moves order, after which `hand` goes out before
 * `opponent` against any defence: all of them, or only the first. Neither hand is empty. `winning`
 * starts empty. It allocates at most 43 MB besides, and frees them. */
cr_solve_status cr_doudizhu_solve(cr_doudizhu_rules rules, cr_doudizhu_cards hand,
                                  cr_doudizhu_cards opponent, cr_doudizhu_play last, bool all,
                                  cr_stop stop, cr_doudizhu_plays *winning);

#endif
