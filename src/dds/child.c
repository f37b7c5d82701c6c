/* cardrules-dds: answers questions with libdds, on the socket that is its standard input. */
#include <malloc.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <dds/dll.h>

#include "cardrules/double_dummy.h"

/* Asked for 23 MB or less, libdds exits. With 30 the process peaks below 40 MB. */
enum { TABLE_MEGABYTES = 30, MOST_DATA = 256 << 20 };

/* As it loads, libdds calls its function of this name, which fills a table for each of the
 * machine's CPUs: some 10 ms and 7 MB each. The loader finds ours first, so only the one table that
 * main asks for is made. A libdds linked with -Bsymbolic-functions calls its own all the same, and
 * main then frees those tables. */
void SetMaxThreads(int userThreads)
{
    (void)userThreads;
}

/* libdds numbers the suits from spades down, and no trumps 4, as we do. This maps either way. */
static int flip_suit(int suit)
{
    return suit == CR_NO_SUIT ? suit : CR_SPADES - suit;
}

/* libdds also keeps a suit as a bit for each rank, with the two at bit 2. */
static void copy_hands(unsigned to[DDS_HANDS][DDS_SUITS], const cr_bridge_cards *hands)
{
    for (int seat = 0; seat < CR_SEATS; seat++)
        for (int suit = 0; suit < DDS_SUITS; suit++)
            to[seat][flip_suit(suit)] = (uint16_t)(hands[seat] >> (16 * suit));
}

static bool solve_cards(const cr_dd_question *question, cr_dd_answer *answer)
{
    struct deal position = {.trump = flip_suit((int)question->strain),
                            .first = (int)question->leader};
    copy_hands(position.remainCards, question->hands);
    for (int i = 0; i < question->play_count; i++) {
        position.currentTrickSuit[i] = flip_suit((int)cr_bridge_suit(question->play[i]));
        position.currentTrickRank[i] = cr_bridge_rank(question->play[i]);
    }
    /* Mode 0 would not search where one card is forced, and would score it -2. */
    enum { MOST_TRICKS = -1, EVERY_CARD = 3, ALWAYS_SEARCH = 1 };
    struct futureTricks found;
    if (SolveBoard(position, MOST_TRICKS, EVERY_CARD, ALWAYS_SEARCH, &found, 0) != RETURN_NO_FAULT)
        return false;
    for (int i = 0; i < found.cards; i++) {
        cr_suit suit = (cr_suit)flip_suit(found.suit[i]);
        for (int rank = 2; rank <= CR_ACE; rank++)
            if (rank == found.rank[i] || (found.equals[i] >> rank & 1))
                answer->tricks[cr_bridge_card_of(suit, rank)] = (uint8_t)found.score[i];
    }
    return true;
}

static bool solve_play(const cr_dd_question *question, cr_dd_answer *answer)
{
    struct deal start = {.trump = flip_suit((int)question->strain), .first = (int)question->leader};
    copy_hands(start.remainCards, question->hands);
    struct playTraceBin play = {.number = question->play_count};
    for (int i = 0; i < play.number; i++) {
        play.suit[i] = flip_suit((int)cr_bridge_suit(question->play[i]));
        play.rank[i] = cr_bridge_rank(question->play[i]);
    }
    struct solvedPlay solved;
    if (AnalysePlayBin(start, play, &solved, 0) != RETURN_NO_FAULT) return false;
    /* libdds leaves out the last trick, in which nobody has a choice. */
    for (int i = 0; i <= play.number; i++)
        answer->totals[i] = (uint8_t)solved.tricks[i < solved.number ? i : solved.number - 1];
    return true;
}

static bool solve_strain(const cr_dd_question *question, cr_dd_answer *answer)
{
    enum { NO_PAR = -1 };
    struct ddTableDeals deals = {.noOfTables = 1};
    copy_hands(deals.deals[0].cards, question->hands);
    int strain = flip_suit((int)question->strain);
    int is_skipped[DDS_STRAINS];
    for (int i = 0; i < DDS_STRAINS; i++) is_skipped[i] = i != strain;
    struct ddTablesRes tables;
    if (CalcAllTables(&deals, NO_PAR, is_skipped, &tables, NULL) != RETURN_NO_FAULT) return false;
    for (int seat = 0; seat < CR_SEATS; seat++)
        answer->makeable[seat][question->strain] =
            (uint8_t)tables.results[0].resTable[strain][seat];
    return true;
}

static bool solve_par(const cr_dd_question *question, cr_dd_answer *answer)
{
    static const int vulnerabilities[] = {[CR_NONE_VULNERABLE] = 0,
                                          [CR_BOTH_VULNERABLE] = 1,
                                          [CR_NS_VULNERABLE] = 2,
                                          [CR_EW_VULNERABLE] = 3};
    static const uint8_t declarers[] = {1, 2, 4, 8, 1 | 4, 2 | 8}; /* N, E, S, W, NS, EW */
    struct ddTableResults table;
    for (int seat = 0; seat < CR_SEATS; seat++)
        for (int strain = 0; strain < DDS_STRAINS; strain++)
            table.resTable[flip_suit(strain)][seat] = question->makeable[seat][strain];
    struct parResultsMaster par = {0};
    if (DealerParBin(&table, &par, (int)question->dealer,
                     vulnerabilities[question->vulnerability]) != RETURN_NO_FAULT)
        return false;

    memcpy(answer->makeable, question->makeable, sizeof answer->makeable);
    answer->par_score = par.score;
    for (int i = 0; par.score != 0 && i < par.number; i++) {
        /* Here libdds counts from no trumps down. */
        const struct contractType *contract = &par.contracts[i];
        cr_bridge_call bid =
            cr_bridge_bid(contract->level, (cr_suit)(CR_NO_SUIT - contract->denom));
        answer->par[bid].declarers |= declarers[contract->seats];
        answer->par[bid].sacrifice = contract->underTricks > 0;
    }
    return true;
}

static bool answer_question(void)
{
    static bool (*const solvers[])(const cr_dd_question *, cr_dd_answer *) = {
        [CR_DD_CARDS] = solve_cards,
        [CR_DD_PLAY] = solve_play,
        [CR_DD_STRAIN] = solve_strain,
        [CR_DD_PAR] = solve_par,
    };
    cr_dd_question question;
    cr_dd_answer answer = {.is_answered = true};
    return recv(STDIN_FILENO, &question, sizeof question, 0) == (ssize_t)sizeof question &&
           solvers[question.task](&question, &answer) &&
           send(STDIN_FILENO, &answer, sizeof answer, MSG_NOSIGNAL) == (ssize_t)sizeof answer;
}

/* False once the server has gone. Waiting here and not in recv means that a process killed while
 * idle leaves the next question unread, by which the server knows to ask another. */
static bool await_question(void)
{
    struct pollfd channel = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&channel, 1, -1) == 1 && channel.revents == POLLIN;
}

/* No output, no core file, no dump.txt and no runaway memory. The socket is the one file allowed.
 */
static void confine(void)
{
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){1, 1});
    setrlimit(RLIMIT_DATA, &(struct rlimit){MOST_DATA, MOST_DATA});
}

int main(void)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (await_question()) {
        SetResources(TABLE_MEGABYTES, 1);
        malloc_trim(0);
        confine();
        while (await_question() && answer_question()) continue;
    }
    /* libdds can crash in its destructors, so they are not run. */
    _exit(0);
}
