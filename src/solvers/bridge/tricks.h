/* Numbers of tricks, each found by a few of the search's yes-or-no questions. They mean nothing if
 * the search was stopped. */
#ifndef CARDRULES_SOLVERS_BRIDGE_TRICKS_H
#define CARDRULES_SOLVERS_BRIDGE_TRICKS_H

#include "solvers/bridge/line.h"
#include "solvers/bridge/search.h"

/* What each seat takes as declarer in the line's strain. The leader and the play are ignored. */
void dd_count_makeable(dd_search *search, const dd_line *line, uint8_t tricks[CR_SEATS]);

/* By card, for each that is legal at the end of the line: the tricks that the side on turn then
 * takes, from the unfinished trick on. */
void dd_value_cards(dd_search *search, const dd_line *line, uint8_t tricks[64]);

/* By the number of cards played: the total of the side that did not make the first lead. */
void dd_value_play(dd_search *search, const dd_line *line, uint8_t totals[CR_BRIDGE_DECK + 1]);

#endif
