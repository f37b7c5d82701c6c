/* Where a record contradicts itself, its tags stand: the auction or play that disagrees is left
 * out and reported. So every board that is written is a request that /bridge/round accepts. */
#include "api/bridge/import/record.h"

#include <stdarg.h>
#include <stdio.h>

void import_record_start(import_record *record, import_reply *reply)
{
    *record = (import_record){
        .reply = reply,
        .board = IMPORT_UNKNOWN,
        .dealer = CR_NO_SEAT,
        .vulnerability = IMPORT_UNKNOWN,
        .contract = {.declarer = CR_NO_SEAT},
        .result = IMPORT_UNKNOWN,
        .first_caller = CR_NO_SEAT,
        .first_column = CR_NO_SEAT,
    };
}

void import_problem(import_reply *reply, int line, const char *format, ...)
{
    char detail[sizeof reply->first_problem];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail, sizeof detail, format, arguments);
    va_end(arguments);
    api_node problem = api_put_object(reply->problems, NULL);
    api_put_integer(problem, "line", line);
    api_put_text(problem, "detail", cr_text_of(detail));
    if (reply->first_problem_line) return;
    reply->first_problem_line = line;
    memcpy(reply->first_problem, detail, strlen(detail) + 1);
}

void import_judge_deal(import_record *record, int line, cr_deal_verdict verdict)
{
    const bool *known = record->deal.known;
    record->deal_line = line;
    if (verdict.fault)
        import_problem(record->reply, line, "the record is left out: %s",
                       bridge_describe_fault(verdict, &record->deal).string);
    else if (!known[0] && !known[1] && !known[2] && !known[3])
        import_problem(record->reply, line, "the record is left out: its deal has no hand");
    else
        record->sound = true;
}

static const char *name_of(const import_record *record, const import_moves *moves)
{
    return moves == &record->auction ? "auction" : "play";
}

void import_add_move(import_record *record, import_moves *moves, int line, uint8_t move)
{
    if (!moves->line) moves->line = line;
    if (moves->count < CR_LONGEST_AUCTION) {
        moves->moves[moves->count] = move;
        moves->lines[moves->count++] = line;
    } else if (!moves->broken) {
        moves->broken = true;
        import_problem(record->reply, line, "the %s is left out: it is longer than any can be",
                       name_of(record, moves));
    }
}

void import_refuse_move(import_record *record, import_moves *moves, int line, cr_text word)
{
    if (moves->broken) return;
    moves->broken = true;
    import_problem(record->reply, line, "the %s is left out: %s is no %s", name_of(record, moves),
                   API_QUOTE(word), moves == &record->auction ? "legal call" : "card");
}

void import_refuse_value(import_record *record, int line, const char *what, cr_text value)
{
    import_problem(record->reply, line, "%s is no %s, and is left out", API_QUOTE(value), what);
}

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

/* The index in the record's play of the round's next card. */
static int next_card_index(const import_record *record, const cr_bridge_round *round)
{
    if (record->first_column == CR_NO_SEAT || round->phase != CR_BRIDGE_PLAY)
        return round->play_count;
    int column = ((int)round->turn + CR_SEATS - (int)record->first_column) % CR_SEATS;
    return round->play_count - round->play_count % CR_SEATS + column;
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

static void put_board(import_record *record)
{
    if (record->dealer == CR_NO_SEAT) record->dealer = record->first_caller;
    cr_bridge_round round;
    restart(record, &round);
    if (!replay_auction(record, &round)) take_contract_from_tags(record, &round);
    bool claimed = replay_play(record, &round);

    api_node board = api_put_object(record->reply->boards, NULL);
    record->reply->board_count++;
    if (record->board != IMPORT_UNKNOWN) api_put_integer(board, "board", record->board);
    if (record->dealer != CR_NO_SEAT) api_put_string(board, "dealer", cr_seat_name(record->dealer));
    if (record->vulnerability != IMPORT_UNKNOWN)
        api_put_string(board, "vulnerable",
                       cr_vulnerability_name((cr_vulnerability)record->vulnerability));
    char deal[CR_DEAL_STRING_SIZE];
    cr_bridge_deal_string(&round.deal, deal);
    api_put_text(board, "pbn", cr_text_of(deal));
    if (round.call_count) {
        bridge_put_auction(board, &round);
    } else if (round.phase != CR_BRIDGE_AUCTION) {
        api_put_string(board, "contract", cr_bridge_contract_name(round.contract));
        api_put_string(board, "declarer", cr_seat_name(round.contract.declarer));
    }
    if (round.play_count) bridge_put_cards(board, "play", round.play, round.play_count);
    if (claimed) api_put_integer(board, "claim", record->result);
}

void import_record_finish(import_record *record)
{
    if (!record->line) return;
    if (record->sound)
        put_board(record);
    else if (!record->deal_line)
        import_problem(record->reply, record->line, "the record is left out: it has no deal");
    import_record_start(record, record->reply);
}
