/* Where a record contradicts itself, its tags stand: the auction or play that disagrees is left
 * out and reported. So every board that is written is a request that /bridge/round accepts. */
#include "api/bridge/import/record.h"

static void restart(const import_record *record, cr_bridge_round *round)
{
    cr_seat dealer = record->dealer;
    if (dealer == CR_NO_SEAT)
        dealer = cr_bridge_board_dealer(record->board > 0 ? record->board : 1);
    cr_bridge_start(round, record->deal, dealer, CR_NONE_VULNERABLE);
}

static bool agrees_with_tags(const import_record *record, const cr_bridge_round *round)
{
    cr_bridge_contract told = record->contract;
    cr_bridge_contract bid = round->contract;
    if (round->phase == CR_BRIDGE_AUCTION) {
        if (record->has_contract)
            import_problem(record->reply, record->auction.line,
                           "the auction is left out: it stops before reaching the contract %s",
                           cr_bridge_contract_name(told));
        return !record->has_contract;
    }
    if (record->has_contract && (told.bid != bid.bid || told.doubles != bid.doubles)) {
        import_problem(record->reply, record->auction.line,
                       "the auction is left out: it ends in %s, but the record's contract is %s",
                       cr_bridge_contract_name(bid), cr_bridge_contract_name(told));
        return false;
    }
    if (told.declarer == CR_NO_SEAT || bid.bid == CR_CALL_PASS || told.declarer == bid.declarer)
        return true;
    import_problem(record->reply, record->auction.line,
                   "the auction is left out: it makes %s declarer, but the record says %s",
                   cr_seat_full_name(bid.declarer), cr_seat_full_name(told.declarer));
    return false;
}

static bool replay_auction(const import_record *record, cr_bridge_round *round)
{
    const import_moves *auction = &record->auction;
    if (auction->broken || auction->count == 0) return false;
    if (record->first_caller != CR_NO_SEAT && record->first_caller != round->dealer) {
        import_problem(record->reply, auction->line,
                       "the auction is left out: it starts with %s, but the dealer is %s",
                       cr_seat_full_name(record->first_caller), cr_seat_full_name(round->dealer));
        return false;
    }
    for (int i = 0; i < auction->count; i++) {
        if (cr_bridge_make_call(round, auction->moves[i])) continue;
        import_problem(record->reply, auction->lines[i],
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
    if (record->contract.bid == CR_CALL_PASS)
        while (cr_bridge_make_call(round, CR_CALL_PASS)) continue;
    else if (record->contract.declarer != CR_NO_SEAT)
        cr_bridge_skip_auction(round, record->contract);
    else
        import_problem(record->reply, record->contract_line,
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
 * column, or because a row lacks columns, the file has a fault. */
static void report_unplayed_cards(const import_record *record, const cr_bridge_round *round)
{
    const import_moves *play = &record->play;
    if (play->broken || record->first_column == CR_NO_SEAT || round->phase != CR_BRIDGE_PLAY)
        return;
    for (int i = 0; i < play->count; i++) {
        cr_bridge_card card = play->moves[i];
        if (card == IMPORT_UNKNOWN_CARD || round->played & cr_bridge_only(card)) continue;
        if (round->play_count == 0 && record->first_column != round->turn)
            import_problem(record->reply, play->line,
                           "the play is left out: it starts with %s, but %s is on lead",
                           cr_seat_full_name(record->first_column), cr_seat_full_name(round->turn));
        else if (is_in_short_row(record, round))
            import_problem(record->reply, play->lines[i],
                           "%s is left out: its row has no card for %s, who plays before it",
                           cr_bridge_card_name(card), cr_seat_full_name(round->turn));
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
            import_problem(record->reply, play->lines[i],
                           "the play is left out: %s may not play %s to trick %d",
                           cr_seat_full_name(round->turn), cr_bridge_card_name(play->moves[i]),
                           round->play_count / CR_SEATS + 1);
        else
            import_problem(record->reply, play->lines[i], "the play is left out: %s",
                           round->play_count ? "it has more than 52 cards"
                                             : "the record has no contract to play");
        return false;
    }
    report_unplayed_cards(record, round);
    return true;
}

/* Returns whether the record's result is a claim. */
static bool replay_play(const import_record *record, cr_bridge_round *round)
{
    cr_bridge_round played = *round;
    if (replay_cards(record, &played)) {
        int won = played.play_count ? cr_bridge_declarers_tricks(&played) : 0;
        int most = won + cr_bridge_tricks_left(&played);
        if (record->result == IMPORT_UNKNOWN || (record->result >= won && record->result <= most))
            *round = played;
        else
            import_problem(record->reply, record->play.line,
                           "the play is left out: it gives declarer %s %d tricks, but the record's "
                           "result is %d",
                           record->result < won ? "at least" : "at most",
                           record->result < won ? won : most, record->result);
    }
    if (record->result != IMPORT_UNKNOWN && round->phase == CR_BRIDGE_AUCTION)
        import_problem(record->reply, record->result_line,
                       "the result is left out: the record has no contract");
    return record->result != IMPORT_UNKNOWN && round->phase == CR_BRIDGE_PLAY;
}

bool import_referee(import_record *record, cr_bridge_round *round)
{
    if (record->dealer == CR_NO_SEAT) record->dealer = record->first_caller;
    restart(record, round);
    if (!replay_auction(record, round)) take_contract_from_tags(record, round);
    if (record->result_is_of_side && round->phase == CR_BRIDGE_PLAY &&
        record->result_side != cr_side_of(round->contract.declarer))
        record->result = CR_BRIDGE_HAND - record->result;
    record->result_is_of_side = false;
    return replay_play(record, round);
}
