#include "api/doudizhu/viewer.h"

#include "api/viewer.h"

static const api_names seat_names = NAMES("0", "1", "2");

/* A number in the body, or its digits in the query. -1 is a spectator. */
static bool parse_seat(api_value value, int *seat)
{
    double number = api_number(value);
    *seat = API_SPECTATOR;
    for (int i = 0; i < CR_DOUDIZHU_SEATS; i++)
        if (number == i) *seat = i;
    return *seat != API_SPECTATOR || number == CR_NOBODY;
}

int doudizhu_viewer_of(api_value body, const cr_doudizhu_round *round)
{
    api_viewer viewer = api_read_viewer(
        body, (api_seat_syntax){"a seat's number from 0 to 2, spectator or all", parse_seat});
    if (round->turn != CR_NOBODY) api_check_viewer(viewer, round->turn, seat_names[round->turn]);
    if (viewer.seat == API_SEES_ALL) return CR_REFEREE;
    return viewer.seat == API_SPECTATOR ? CR_NOBODY : viewer.seat;
}
