#include "formats/lin/results.h"

#include "base/quote.h"
#include "formats/referee.h"

/* The title, segment, scoring, first board and last board, then each team and its score. */
void lin_read_match(lin_match *match, cr_text value)
{
    enum { TITLE, FIRST_BOARD = 3, FIRST_TEAM = 5, SECOND_TEAM = 7, FIELDS };
    cr_text fields[FIELDS];
    for (int i = 0; i < FIELDS; i++)
        fields[i] = import_shorten_inherited(import_known_text(cr_text_until(&value, ',')));
    match->heading =
        (lin_heading){.title = fields[TITLE], .teams = {fields[FIRST_TEAM], fields[SECOND_TEAM]}};
    match->first_board = cr_text_number(fields[FIRST_BOARD]);
    match->count = 0;
}

bool lin_parse_result(cr_text text, lin_result *result)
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

void lin_read_results(lin_match *match, int line, cr_text value, import_problems *problems)
{
    for (match->count = 0; value.size && match->count < LIN_MOST_RESULTS; match->count++) {
        lin_result *result = &match->results[match->count];
        cr_text entry = cr_text_trim(cr_text_until(&value, ','));
        result->line = lin_parse_result(entry, result) ? line : 0;
        if (entry.size && !result->line)
            import_report(problems, line, "the result %s is left out; write one as in \"3NS+1\"",
                          CR_QUOTE(entry));
    }
    while (cr_text_take(&value, ",")) continue;
    if (value.size)
        import_report(problems, line, "the results after the first %d boards are left out",
                      LIN_MOST_RESULTS / 2);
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

/* A record with faults of its own has had them reported, and cannot vouch for a result. */
static bool can_take_result(const import_record *record)
{
    file_board board;
    if (record->auction.broken) return false;
    return record->auction.count == 0 || replays_cleanly(record, &board);
}

void lin_apply_result(lin_result result, import_record *record)
{
    if (!result.line || !record->has_valid_deal || !can_take_result(record)) return;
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
