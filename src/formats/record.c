#include "formats/record.h"

#include "cardrules/quote.h"

void import_record_start(import_record *record, import_problems *problems)
{
    *record = (import_record){
        .problems = problems,
        .board = BOARD_UNKNOWN,
        .dealer = CR_NO_SEAT,
        .vulnerability = BOARD_UNKNOWN,
        .contract = {.declarer = CR_NO_SEAT},
        .result = BOARD_UNKNOWN,
        .first_caller = CR_NO_SEAT,
        .first_column = CR_NO_SEAT,
    };
}

void import_judge_deal(import_record *record, int line, deal_verdict verdict)
{
    const bool *known = record->deal.known;
    record->deal_line = line;
    if (verdict.fault)
        import_report(record->problems, line, "the record is left out: %s",
                      deal_describe_fault(verdict, &record->deal).string);
    else if (!known[0] && !known[1] && !known[2] && !known[3])
        import_report(record->problems, line, "the record is left out: its deal has no hand");
    else
        record->has_valid_deal = true;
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
        import_report(record->problems, line, "the %s is left out: it is longer than any can be",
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
    import_report(record->problems, line, "the %s is left out: %s is no %s", name_of(record, moves),
                  CR_QUOTE(word), moves == &record->auction ? "legal call" : "card");
}

void import_refuse_value(import_record *record, int line, const char *what, cr_text value)
{
    import_report(record->problems, line, "%s is no %s, and is left out", CR_QUOTE(value), what);
}
