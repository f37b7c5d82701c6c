/* Shares out a session's results among the games of a file that is being written. */
#ifndef CARDRULES_FORMATS_PBN_SHARE_H
#define CARDRULES_FORMATS_PBN_SHARE_H

#include "formats/session.h"

/* The results that one game lists, all of one board number. */
typedef struct {
    const file_result *const *rows;
    int count;
} pbn_traveller;

typedef struct {
    /* One for each board, and then one for each number that has results but no board. */
    pbn_traveller *travellers;
    int count;
    const file_result **sorted; /* which they point into */
} pbn_shares;

/* False without memory. The shares must be freed in either case. */
bool pbn_share_results(const file_board *boards, int board_count, const file_session *session,
                       pbn_shares *shares);
void pbn_free_shares(pbn_shares *shares);

#endif
