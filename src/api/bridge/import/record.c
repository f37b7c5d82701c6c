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

static void put_problem(import_reply *reply, int line, const char *detail)
{
    api_node problem = api_put_object(reply->problems, NULL);
    api_put_integer(problem, "line", line);
    api_put_text(problem, "detail", cr_text_of(detail));
}

void import_problem(import_reply *reply, int line, const char *format, ...)
{
    if (reply->problem_count++ >= reply->problem_limit) {
        if (!reply->unlisted_line) reply->unlisted_line = line;
        return;
    }
    char detail[sizeof reply->first_problem];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail, sizeof detail, format, arguments);
    va_end(arguments);
    put_problem(reply, line, detail);
    if (reply->first_problem_line) return;
    reply->first_problem_line = line;
    memcpy(reply->first_problem, detail, strlen(detail) + 1);
}

void import_close_problems(import_reply *reply)
{
    if (!reply->unlisted_line) return;
    char detail[80];
    snprintf(detail, sizeof detail, "more problems are not listed: %zu from this one on",
             reply->problem_count - reply->problem_limit);
    put_problem(reply, reply->unlisted_line, detail);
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

bool import_auction_has_ended(const import_record *record)
{
    const import_moves *auction = &record->auction;
    if (auction->count < CR_SEATS) return false;
    for (int back = 1; back < CR_SEATS; back++)
        if (auction->moves[auction->count - back] != CR_CALL_PASS) return false;
    return true;
}

void import_refuse_move(import_record *record, import_moves *moves, int line, cr_text word)
{
    if (moves->broken) return;
    moves->broken = true;
    import_problem(record->reply, line, "the %s is left out: %s is no %s", name_of(record, moves),
                   CR_QUOTE(word), moves == &record->auction ? "legal call" : "card");
}

void import_refuse_value(import_record *record, int line, const char *what, cr_text value)
{
    import_problem(record->reply, line, "%s is no %s, and is left out", CR_QUOTE(value), what);
}

static void put_board(import_record *record)
{
    cr_bridge_round round;
    bool claimed = import_referee(record, &round);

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
