#ifndef CARDRULES_API_DOUDIZHU_VIEWER_H
#define CARDRULES_API_DOUDIZHU_VIEWER_H

#include "api/read.h"
#include "rules/doudizhu/doudizhu.h"

/* Reads `viewer`, and checks it against the route's rule for this round, which has been replayed.
 * Returns a seat, CR_NOBODY for a spectator, or CR_REFEREE. */
int doudizhu_viewer_of(api_value body, const cr_doudizhu_round *round);

#endif
