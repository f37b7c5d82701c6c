#include "formats/lin/results.h"

#include "formats/referee.h"

/* The title, the segment and the scoring come before the first board. */
void lin_read_match(lin_match *match, cr_text value)
{
    for (int i = 0; i < 3; i++) cr_text_until(&value, ',');
    match->first_board = cr_text_number(cr_text_trim(cr_text_until(&value, ',')));
    match->count = 0;
}

/* "4HE=", "3NWx-1" or "PASS". A board that is still being played has no tricks yet. */
static bool parse_result(cr_text text, lin_result *result)
{
    cr_bridge_contract *contract = &result->contract;
    *contract = (cr_bridge_contract){.bid = CR_CALL_PASS, .declarer = CR_NO_SEAT};
    result->tricks = BOARD_UNKNOWN;
    if (!cr_bridge_take_bid(&text, &contract->bid))
        return cr_text_is(text, "Pass") || cr_text_is(text, "P");
    if (text.size) contract->declarer = cr_seat_parse(cr_text_cut(&text, 1));
    if (contract->declarer == CR_NO_SEAT) return false;
    while (contract->doubles < 2 && cr_text_take(&text, "X")) contract->doubles++;
    if (text.size == 0) return true;

    result->tricks = cr_bridge_tricks_needed(contract->bid);
    if (cr_text_is(text, "=")) return true;
    bool down = cr_text_take(&text, "-");
    int margin = down || cr_text_take(&text, "+") ? cr_text_number(text) : -1;
    if (margin < 0 || margin > (down ? result->tricks : CR_BRIDGE_HAND - result->tricks))
        return false;
    result->tricks += down ? -margin : margin;
    return true;
}

void lin_read_results(lin_match *match, int line, cr_text value)
{
    for (match->count = 0; value.size && match->count < LIN_MOST_RESULTS; match->count++) {
        lin_result *result = &match->results[match->count];
        result->line = parse_result(cr_text_trim(cr_text_until(&value, ',')), result) ? line : 0;
    }
}

lin_result lin_result_of(const lin_match *match, int board, bool closed_room)
{
    if (match->first_board < 1 || board < match->first_board) return (lin_result){0};
    int64_t index = 2 * (int64_t)(board - match->first_board) + closed_room;
    return index < match->count ? match->results[index] : (lin_result){0};
}

/* Referees a copy of the record, and reports nothing. */
static bool replays_cleanly(const import_record *record, file_board *board)
{
    import_problems unreported = {0};
    import_record copy = *record;
    copy.problems = &unreported;
    import_referee(&copy, board);
    return unreported.count == 0;
}

static bool lacks_outcome(const import_record *record)
{
    file_board board;
    if (record->auction.count == 0) return !record->auction.broken;
    return record->result == BOARD_UNKNOWN && replays_cleanly(record, &board) &&
           board.round.phase == CR_BRIDGE_PLAY;
}

void lin_apply_result(lin_result result, import_record *record)
{
    if (!result.line || !record->has_valid_deal || !lacks_outcome(record)) return;
    import_record filled = *record;
    filled.has_contract = true;
    filled.contract = result.contract;
    if (filled.result == BOARD_UNKNOWN) filled.result = result.tricks;
    bool same_tricks = result.tricks == BOARD_UNKNOWN || result.tricks == filled.result;
    file_board board;
    if (same_tricks && replays_cleanly(&filled, &board))
        *record = filled;
    else
        import_report(record->problems, result.line,
                      "the result for the record on line %d is left out: it disagrees with "
                      "that record's calls, cards or claim",
                      record->line);
}
