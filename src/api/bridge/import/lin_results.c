#include "api/bridge/import/lin_results.h"

enum { BOOK = 6 };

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
    result->tricks = IMPORT_UNKNOWN;
    if (!cr_bridge_take_bid(&text, &contract->bid))
        return cr_text_is(text, "Pass") || cr_text_is(text, "P");
    if (text.size) contract->declarer = cr_seat_parse(cr_text_cut(&text, 1));
    if (contract->declarer == CR_NO_SEAT) return false;
    while (contract->doubles < 2 && cr_text_take(&text, "X")) contract->doubles++;
    if (text.size == 0) return true;

    result->tricks = BOOK + cr_bridge_level(contract->bid);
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
static bool replays_cleanly(const import_record *record, cr_bridge_round *round)
{
    import_reply unheard = {.problem_limit = 0};
    import_record copy = *record;
    copy.reply = &unheard;
    import_referee(&copy, round);
    return unheard.problem_count == 0;
}

static bool lacks_outcome(const import_record *record)
{
    cr_bridge_round round;
    if (record->auction.count == 0) return !record->auction.broken;
    return record->result == IMPORT_UNKNOWN && replays_cleanly(record, &round) &&
           round.phase == CR_BRIDGE_PLAY;
}

void lin_apply_result(lin_result result, import_record *record)
{
    if (!result.line || !record->sound || !lacks_outcome(record)) return;
    import_record filled = *record;
    filled.has_contract = true;
    filled.contract = result.contract;
    if (filled.result == IMPORT_UNKNOWN) filled.result = result.tricks;
    bool same_tricks = result.tricks == IMPORT_UNKNOWN || result.tricks == filled.result;
    cr_bridge_round round;
    if (same_tricks && replays_cleanly(&filled, &round))
        *record = filled;
    else
        import_problem(record->reply, result.line,
                       "the result for the record on line %d is left out: it disagrees with "
                       "that record's calls, cards or claim",
                       record->line);
}
