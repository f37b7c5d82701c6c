#include "formats/record.h"

#include "base/quote.h"

/* The longest line of PBN. */
enum { LONGEST_INHERITED = 255 };

void import_record_start(import_record *record, import_problems *problems, import_store *store)
{
    store_forget_record(store);
    *record = (import_record){
        .problems = problems,
        .store = store,
        .board = BOARD_UNKNOWN,
        .dealer = CR_NO_SEAT,
        .vulnerability = BOARD_UNKNOWN,
        .contract = {.declarer = CR_NO_SEAT},
        .result = BOARD_UNKNOWN,
        .first_caller = CR_NO_SEAT,
        .first_column = CR_NO_SEAT,
    };
}

cr_text import_known_text(cr_text text)
{
    if (text.size) text = cr_text_trim(text);
    if (cr_text_is(text, "?")) text.size = 0;
    return text;
}

cr_text import_shorten_inherited(cr_text value)
{
    if (value.size <= LONGEST_INHERITED) return value;
    value.size = LONGEST_INHERITED;
    while (value.size && (value.start[value.size] & 0xC0) == 0x80) value.size--;
    return value;
}

void import_seat_teams(import_record *record, cr_text home, cr_text visitors)
{
    board_details *details = &record->details;
    if (details->room == BOARD_NO_ROOM) return;
    bool is_open = details->room == BOARD_OPEN_ROOM;
    details->teams[cr_side_of(CR_NORTH)] = is_open ? home : visitors;
    details->teams[cr_side_of(CR_EAST)] = is_open ? visitors : home;
}

void import_add_alert(import_record *record, cr_text text)
{
    board_alert alert = {record->auction.count - 1, import_known_text(text)};
    board_alert *alerts = store_items(record->store, STORE_ALERTS);
    size_t count = store_count(record->store, STORE_ALERTS, sizeof alert);
    if (alert.index < 0) return;
    if (!count || alerts[count - 1].index != alert.index)
        store_add(record->store, STORE_ALERTS, &alert, sizeof alert);
    else if (!alerts[count - 1].text.size)
        alerts[count - 1] = alert;
}

void import_add_comment(import_record *record, cr_text text)
{
    text = import_known_text(text);
    if (text.size) store_add(record->store, STORE_COMMENTS, &text, sizeof text);
}

void import_check_deal(import_record *record, int line, deal_verdict verdict)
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

void import_refuse_moves(import_record *record, import_moves *moves, int line, cr_text word,
                         const char *reason)
{
    if (moves->broken) return;
    moves->broken = true;
    import_report(record->problems, line, "the %s is left out: %s %s", name_of(record, moves),
                  CR_QUOTE(word), reason);
}

void import_refuse_move(import_record *record, import_moves *moves, int line, cr_text word)
{
    import_refuse_moves(record, moves, line, word,
                        moves == &record->auction ? "is no legal call" : "is no card");
}

void import_refuse_value(import_record *record, int line, const char *what, cr_text value)
{
    import_report(record->problems, line, "%s is no %s, and is left out", CR_QUOTE(value), what);
}
