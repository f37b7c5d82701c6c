#include "libdds.h"

#include <stdio.h>
#include <stdlib.h>

#include <dds/dll.h>

static void check(int status)
{
    if (status == RETURN_NO_FAULT) return;
    fprintf(stderr, "libdds failed with status %d\n", status);
    _Exit(EXIT_FAILURE);
}

void libdds_start(void)
{
    enum { MEGABYTES = 200 };
    SetResources(MEGABYTES, 1);
}

/* libdds numbers the suits from spades down, and no trumps 4, as we do. This maps either way. */
static int flip_suit(int suit)
{
    return suit == CR_NO_SUIT ? suit : CR_SPADES - suit;
}

/* libdds also keeps a suit as a bit for each rank, with the two at bit 2. */
static void copy_hands(unsigned to[DDS_HANDS][DDS_SUITS], const dd_line *line,
                       cr_bridge_cards played)
{
    for (int seat = 0; seat < CR_SEATS; seat++)
        for (int suit = 0; suit < DDS_SUITS; suit++)
            to[seat][flip_suit(suit)] = (uint16_t)((line->hands[seat] & ~played) >> (16 * suit));
}

static void count_makeable(const dd_line *line, uint8_t tricks[CR_SEATS])
{
    enum { NO_PAR = -1 };
    struct ddTableDeals deals = {.noOfTables = 1};
    copy_hands(deals.deals[0].cards, line, 0);
    int strain = flip_suit((int)line->strain);
    int is_skipped[DDS_STRAINS];
    for (int i = 0; i < DDS_STRAINS; i++) is_skipped[i] = i != strain;
    struct ddTablesRes tables;
    check(CalcAllTables(&deals, NO_PAR, is_skipped, &tables, NULL));
    for (int seat = 0; seat < CR_SEATS; seat++)
        tricks[seat] = (uint8_t)tables.results[0].resTable[strain][seat];
}

/* Where the first `count` cards of the line lead. */
static struct deal position_after(const dd_line *line, int count)
{
    struct deal position = {.trump = flip_suit((int)line->strain)};
    int finished = count - count % CR_SEATS;
    cr_seat leader = line->leader;
    for (int i = 0; i < finished; i += CR_SEATS)
        leader =
            cr_seat_after(leader, cr_bridge_winning_place(line->play + i, CR_SEATS, line->strain));
    position.first = (int)leader;
    for (int i = finished; i < count; i++) {
        position.currentTrickSuit[i - finished] = flip_suit((int)cr_bridge_suit(line->play[i]));
        position.currentTrickRank[i - finished] = cr_bridge_rank(line->play[i]);
    }
    cr_bridge_cards played = 0;
    for (int i = 0; i < count; i++) played |= cr_bridge_only(line->play[i]);
    copy_hands(position.remainCards, line, played);
    return position;
}

static void value_cards(const dd_line *line, uint8_t tricks[64])
{
    /* Mode 0 would not search where one card is forced, and would score it -2. */
    enum { MOST_TRICKS = -1, EVERY_CARD = 3, ALWAYS_SEARCH = 1 };
    struct futureTricks found;
    check(SolveBoard(position_after(line, line->play_count), MOST_TRICKS, EVERY_CARD, ALWAYS_SEARCH,
                     &found, 0));
    for (int i = 0; i < found.cards; i++) {
        cr_suit suit = (cr_suit)flip_suit(found.suit[i]);
        for (int rank = 2; rank <= CR_ACE; rank++)
            if (rank == found.rank[i] || (found.equals[i] >> rank & 1))
                tricks[cr_bridge_card_of(suit, rank)] = (uint8_t)found.score[i];
    }
}

static void value_play(const dd_line *line, uint8_t totals[CR_BRIDGE_DECK + 1])
{
    struct playTraceBin play = {.number = line->play_count};
    for (int i = 0; i < play.number; i++) {
        play.suit[i] = flip_suit((int)cr_bridge_suit(line->play[i]));
        play.rank[i] = cr_bridge_rank(line->play[i]);
    }
    struct solvedPlay solved;
    check(AnalysePlayBin(position_after(line, 0), play, &solved, 0));
    /* libdds leaves out the last trick, in which nobody has a choice. */
    for (int i = 0; i <= play.number; i++)
        totals[i] = (uint8_t)solved.tricks[i < solved.number ? i : solved.number - 1];
}

void libdds_answer(const dd_question *question, dd_answer *answer)
{
    memset(answer, 0, sizeof *answer);
    switch (question->task) {
    case DD_MAKEABLE: count_makeable(&question->line, answer->makeable); break;
    case DD_CARD_VALUES: value_cards(&question->line, answer->tricks); break;
    case DD_REVIEW: value_play(&question->line, answer->totals); break;
    }
    answer->is_answered = true;
}

dd_par libdds_par(const dd_makeable *makeable, cr_seat dealer, cr_vulnerability vulnerability)
{
    static const int vulnerabilities[] = {[CR_NONE_VULNERABLE] = 0,
                                          [CR_BOTH_VULNERABLE] = 1,
                                          [CR_NS_VULNERABLE] = 2,
                                          [CR_EW_VULNERABLE] = 3};
    static const uint8_t declarers[] = {1, 2, 4, 8, 1 | 4, 2 | 8}; /* N, E, S, W, NS, EW */
    struct ddTableResults table;
    for (int seat = 0; seat < CR_SEATS; seat++)
        for (int strain = 0; strain < DDS_STRAINS; strain++)
            table.resTable[flip_suit(strain)][seat] = makeable->tricks[seat][strain];
    struct parResultsMaster found = {0};
    check(DealerParBin(&table, &found, (int)dealer, vulnerabilities[vulnerability]));

    dd_par par = {.score = found.score};
    for (int i = 0; found.score != 0 && i < found.number; i++) {
        /* Here libdds counts from no trumps down. */
        const struct contractType *contract = &found.contracts[i];
        cr_bridge_call bid =
            cr_bridge_bid(contract->level, (cr_suit)(CR_NO_SUIT - contract->denom));
        par.bids[bid].declarers |= declarers[contract->seats];
        par.bids[bid].is_sacrifice = contract->underTricks > 0;
    }
    return par;
}
