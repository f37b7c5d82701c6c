#include "formats/referee.h"

#include <assert.h>

#include "formats/results.h"

/* The dealer whom the record names, or CR_NO_SEAT. */
static cr_seat dealer_of(const import_record *record)
{
    return record->dealer != CR_NO_SEAT ? record->dealer : record->first_caller;
}

static void restart(const import_record *record, cr_bridge_round *round)
{
    int number = record->board == BOARD_UNKNOWN ? 1 : record->board;
    cr_seat dealer = dealer_of(record);
    cr_bridge_start(
        round, record->deal, dealer == CR_NO_SEAT ? cr_bridge_board_dealer(number) : dealer,
        record->vulnerability == BOARD_UNKNOWN ? cr_bridge_board_vulnerability(number)
                                               : (cr_vulnerability)record->vulnerability);
}

static bool agrees_with_tags(const import_record *record, const cr_bridge_round *round)
{
    cr_bridge_contract told = record->contract;
    cr_bridge_contract bid = round->contract;
    if (round->phase == CR_BRIDGE_AUCTION) {
        if (record->has_contract)
            import_report(record->problems, record->auction.line,
                          "the auction is left out: it stops before reaching the contract %s",
                          cr_bridge_contract_name(told));
        return !record->has_contract;
    }
    if (record->has_contract && (told.bid != bid.bid || told.doubles != bid.doubles)) {
        import_report(record->problems, record->auction.line,
                      "the auction is left out: it ends in %s, but the record's contract is %s",
                      cr_bridge_contract_name(bid), cr_bridge_contract_name(told));
        return false;
    }
    if (told.declarer == CR_NO_SEAT || bid.bid == CR_CALL_PASS || told.declarer == bid.declarer)
        return true;
    import_report(record->problems, record->auction.line,
                  "the auction is left out: it makes %s declarer, but the record says %s",
                  cr_seat_full_name(bid.declarer), cr_seat_full_name(told.declarer));
    return false;
}

static bool replay_auction(const import_record *record, cr_bridge_round *round)
{
    const import_moves *auction = &record->auction;
    if (auction->broken || auction->count == 0) return false;
    if (record->first_caller != CR_NO_SEAT && record->first_caller != round->dealer) {
        import_report(record->problems, auction->line,
                      "the auction is left out: it starts with %s, but the dealer is %s",
                      cr_seat_full_name(record->first_caller), cr_seat_full_name(round->dealer));
        return false;
    }
    for (int i = 0; i < auction->count; i++) {
        if (cr_bridge_make_call(round, auction->moves[i])) continue;
        import_report(record->problems, auction->lines[i],
                      "the auction is left out: call %d, %s, is not legal", i + 1,
                      cr_bridge_call_name(auction->moves[i]));
        return false;
    }
    return agrees_with_tags(record, round);
}

static void take_contract_from_tags(const import_record *record, cr_bridge_round *round)
{
    restart(record, round);
    if (!record->has_contract) return;
    cr_bridge_contract contract = record->contract;
    /* The opening leader sits on declarer's left. */
    if (contract.declarer == CR_NO_SEAT && record->first_column != CR_NO_SEAT)
        contract.declarer = cr_seat_after(record->first_column, CR_SEATS - 1);
    if (contract.bid == CR_CALL_PASS)
        while (cr_bridge_make_call(round, CR_CALL_PASS)) continue;
    else if (contract.declarer != CR_NO_SEAT)
        cr_bridge_skip_auction(round, contract);
    else
        import_report(record->problems, record->contract_line,
                      "the contract %s is left out: the record names no declarer",
                      cr_bridge_contract_name(record->contract));
}

/* Whether the round has reached a last row that has fewer than four columns. */
static bool is_in_short_row(const import_record *record, const cr_bridge_round *round)
{
    return record->play.count % CR_SEATS &&
           record->play.count / CR_SEATS == round->play_count / CR_SEATS;
}

/* The index in the record's play of the round's next card. A short row that starts with a card of
 * the leader's is in order of play, whichever seat has the first column. */
static int next_card_index(const import_record *record, const cr_bridge_round *round)
{
    if (record->first_column == CR_NO_SEAT || round->phase != CR_BRIDGE_PLAY)
        return round->play_count;
    int trick = round->play_count / CR_SEATS;
    int row = trick * CR_SEATS;
    if (is_in_short_row(record, round) &&
        round->deal.hands[round->leaders[trick]] & cr_bridge_only(record->play.moves[row]))
        return round->play_count;
    return row + ((int)round->turn + CR_SEATS - (int)record->first_column) % CR_SEATS;
}

/* The play may stop at an unknown card. But where cards remain because the wrong seat has the first
 * column, because a row lacks columns, or because later tricks are known, they are reported. */
static void report_unplayed_cards(const import_record *record, const cr_bridge_round *round)
{
    const import_moves *play = &record->play;
    if (play->broken || record->first_column == CR_NO_SEAT || round->phase != CR_BRIDGE_PLAY)
        return;
    for (int i = 0; i < play->count; i++) {
        cr_bridge_card card = play->moves[i];
        if (card == IMPORT_UNKNOWN_CARD || round->played & cr_bridge_only(card)) continue;
        if (round->play_count == 0 && record->first_column != round->turn)
            import_report(record->problems, play->line,
                          "the play is left out: it starts with %s, but %s is on lead",
                          cr_seat_full_name(record->first_column), cr_seat_full_name(round->turn));
        else if (is_in_short_row(record, round))
            import_report(record->problems, play->lines[i],
                          "%s is left out: its row has no card for %s, who plays before it",
                          cr_bridge_card_name(card), cr_seat_full_name(round->turn));
        else if (i / CR_SEATS > round->play_count / CR_SEATS)
            import_report(record->problems, play->lines[i],
                          "the play from trick %d on is cut short: %s's card to it is not known",
                          round->play_count / CR_SEATS + 1, cr_seat_full_name(round->turn));
        else
            continue;
        return;
    }
}

static bool replay_cards(const import_record *record, cr_bridge_round *round)
{
    const import_moves *play = &record->play;
    for (int i; !play->broken && (i = next_card_index(record, round)) < play->count;) {
        if (play->moves[i] == IMPORT_UNKNOWN_CARD) break;
        if (cr_bridge_play_card(round, play->moves[i])) continue;
        if (round->phase == CR_BRIDGE_PLAY)
            import_report(record->problems, play->lines[i],
                          "the play is left out: %s may not play %s to trick %d",
                          cr_seat_full_name(round->turn), cr_bridge_card_name(play->moves[i]),
                          round->play_count / CR_SEATS + 1);
        else
            import_report(record->problems, play->lines[i], "the play is left out: %s",
                          round->play_count ? "it has more than 52 cards"
                                            : "the record has no contract to play");
        return false;
    }
    report_unplayed_cards(record, round);
    return true;
}

/* The record's result as declarer's tricks, or BOARD_UNKNOWN. */
static int declarers_result(const import_record *record, const cr_bridge_round *round)
{
    if (record->play_is_unfinished) return BOARD_UNKNOWN;
    bool is_defenders = record->result_is_of_side && round->phase == CR_BRIDGE_PLAY &&
                        record->result_side != cr_side_of(round->contract.declarer);
    return is_defenders ? CR_BRIDGE_HAND - record->result : record->result;
}

static void replay_play(const import_record *record, int result, cr_bridge_round *round)
{
    cr_bridge_round played = *round;
    if (!replay_cards(record, &played)) return;
    int won = played.play_count ? cr_bridge_declarers_tricks(&played) : 0;
    int most = won + cr_bridge_tricks_left(&played);
    if (result == BOARD_UNKNOWN || (result >= won && result <= most))
        *round = played;
    else
        import_report(record->problems, record->play.line,
                      "the play is left out: it gives declarer %s %d tricks, but the record's "
                      "result is %d",
                      result < won ? "at least" : "at most", result < won ? won : most, result);
}

static board_details details_of(const import_record *record, bool has_auction)
{
    board_details details = record->details;
    if (!details.line) details.line = record->line;
    details.alerts = store_items(record->store, STORE_ALERTS);
    if (has_auction)
        details.alert_count = (int)store_count(record->store, STORE_ALERTS, sizeof(board_alert));
    details.comments = store_items(record->store, STORE_COMMENTS);
    details.comment_count = (int)store_count(record->store, STORE_COMMENTS, sizeof(cr_text));
    return details;
}

void import_referee(const import_record *record, file_board *board)
{
    assert(record->has_valid_deal);
    cr_bridge_round *round = &board->round;
    restart(record, round);
    bool has_auction = replay_auction(record, round);
    if (!has_auction) take_contract_from_tags(record, round);
    int result = declarers_result(record, round);
    replay_play(record, result, round);
    if (result != BOARD_UNKNOWN && round->phase == CR_BRIDGE_AUCTION)
        import_report(record->problems, record->result_line,
                      "the result is left out: the record has no contract");
    board->details = details_of(record, has_auction);
    board->number = record->board;
    board->dealer = dealer_of(record);
    board->vulnerability = record->vulnerability;
    board->claim = round->phase == CR_BRIDGE_PLAY ? result : BOARD_UNKNOWN;
}

void import_finish_record(import_record *record, const import_sink *sink)
{
    if (!record->line) return;
    if (record->has_valid_deal) {
        file_board board;
        import_referee(record, &board);
        sink->take_board(sink->context, &board);
        if (!record->has_traveller) results_add_board(record->store, &board);
    } else if (!record->deal_line) {
        import_report(record->problems, record->line, "the record is left out: it has no deal");
    }
    import_record_start(record, record->problems, record->store);
}
