#include "formats/pbn/share.h"

#include <stdlib.h>

/* Each sorts by the board's number, and otherwise keeps the order. */
static int compare_results(const void *left, const void *right)
{
    const file_result *one = *(const file_result *const *)left;
    const file_result *other = *(const file_result *const *)right;
    if (one->board != other->board) return one->board < other->board ? -1 : 1;
    return (one > other) - (one < other);
}

static int compare_boards(const void *left, const void *right)
{
    const file_board *one = *(const file_board *const *)left;
    const file_board *other = *(const file_board *const *)right;
    if (one->number != other->number) return one->number < other->number ? -1 : 1;
    return (one > other) - (one < other);
}

static bool is_own_result(const file_board *game, const file_result *result)
{
    cr_bridge_contract own = game->round.contract;
    if (!file_board_is_finished(game) || result->kind != RESULT_CONTRACT) return false;
    if (own.bid != result->contract.bid) return false;
    return own.bid == CR_CALL_PASS ||
           (own.doubles == result->contract.doubles && own.declarer == result->contract.declarer &&
            file_board_tricks(game) == result->tricks);
}

/* How many of its number's results a game takes, where more games with that number follow, as the
 * other room's does. A finished game with no table gives its own result when it is read, which
 * would then count twice; so a result is `reserved` for each of those that follow. Results that
 * were not sent together are of different games. */
static int share_of(const file_board *game, pbn_traveller left, int reserved)
{
    int count = left.count > reserved || (left.count && is_own_result(game, left.rows[0]));
    while (count && left.count - count > reserved && left.rows[count] == left.rows[count - 1] + 1)
        count++;
    return count;
}

static void share_among(const file_board *const *games, int count, pbn_traveller left,
                        const file_board *boards, pbn_shares *shares)
{
    int reserved = 0;
    for (int i = 0; i < count; i++) reserved += file_board_is_finished(games[i]);
    for (int i = 0; i < count; i++) {
        reserved -= file_board_is_finished(games[i]);
        int taken = i == count - 1 ? left.count : share_of(games[i], left, reserved);
        shares->travellers[games[i] - boards] = (pbn_traveller){left.rows, taken};
        left = (pbn_traveller){left.rows + taken, left.count - taken};
    }
}

bool pbn_share_results(const file_board *boards, int board_count, const file_session *session,
                       pbn_shares *shares)
{
    int count = session->result_count;
    const file_result **sorted = calloc((size_t)count + 1, sizeof(const file_result *));
    const file_board **games = calloc((size_t)board_count, sizeof(const file_board *));
    *shares = (pbn_shares){calloc((size_t)board_count + (size_t)count, sizeof(pbn_traveller)),
                           board_count, sorted};
    if (!sorted || !games || !shares->travellers) {
        free(games);
        return false;
    }
    for (int i = 0; i < count; i++) sorted[i] = &session->results[i];
    for (int i = 0; i < board_count; i++) games[i] = &boards[i];
    qsort(sorted, (size_t)count, sizeof(const file_result *), compare_results);
    qsort(games, (size_t)board_count, sizeof(const file_board *), compare_boards);

    for (int first = 0, end = 0, game = 0; first < count; first = end) {
        int number = sorted[first]->board;
        while (end < count && sorted[end]->board == number) end++;
        while (game < board_count && games[game]->number < number) game++;
        int first_game = game;
        while (game < board_count && games[game]->number == number) game++;
        pbn_traveller all = {sorted + first, end - first};
        if (game == first_game)
            shares->travellers[shares->count++] = all;
        else
            share_among(games + first_game, game - first_game, all, boards, shares);
    }
    free(games);
    return true;
}

void pbn_free_shares(pbn_shares *shares)
{
    free(shares->travellers);
    free(shares->sorted);
}
