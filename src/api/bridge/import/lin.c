/* LIN, Bridge Base Online's format: a stream of `key|value|` pairs. Those that only draw the
 * table or carry talk are passed over. */
#include <ctype.h>

#include "api/bridge/import/record.h"

enum { NAMES_KEY, ROOM, DEAL, VULNERABLE, HEADING, CALLS, CARD, CLAIM };

static const api_names keys = NAMES("pn", "qx", "md", "sv", "ah", "mb", "pc", "mc");

typedef struct {
    cr_text rest;
    int line;
    import_record record;
    unsigned seen; /* a bit for each key of the current record */
} lin_file;

/* The dealer as a digit, then up to four hands, each from South clockwise. */
static cr_deal_verdict parse_deal(cr_text value, import_record *record)
{
    if (value.size && value.start[0] >= '0' && value.start[0] <= '4') {
        int digit = cr_text_cut(&value, 1).start[0] - '0';
        if (digit) record->dealer = cr_seat_after(CR_SOUTH, digit - 1);
    }
    for (int i = 0; i < CR_SEATS; i++) {
        cr_seat seat = cr_seat_after(CR_SOUTH, i);
        cr_text hand = cr_text_until(&value, ',');
        while ((hand = cr_text_trim(hand)).size) {
            cr_suit suit = cr_suit_from_letter(cr_text_cut(&hand, 1).start[0]);
            if (suit == CR_NO_SUIT)
                return (cr_deal_verdict){.fault = CR_DEAL_BAD_RANK, .seat = seat};
            cr_deal_verdict verdict = cr_bridge_take_holding(&hand, &record->deal, seat, suit);
            if (verdict.fault) return verdict;
        }
        record->deal.known[seat] = record->deal.hands[seat] != 0;
    }
    return cr_bridge_check_hands(&record->deal, CR_BRIDGE_HAND);
}

static void read_vulnerability(import_record *record, int line, cr_text value)
{
    int index = api_index_of(value, NAMES("o", "n", "e", "b", "0"));
    cr_vulnerability spelled_out;
    if (index >= 0)
        record->vulnerability = index % 4;
    else if (cr_vulnerability_parse(value, &spelled_out))
        record->vulnerability = (int)spelled_out;
    else
        import_refuse_value(record, line, "vulnerability", value);
}

/* The first number of "Board 12", or of "o12" for the open room. */
static void read_board_number(import_record *record, cr_text value)
{
    while (value.size && !isdigit((unsigned char)value.start[0])) cr_text_cut(&value, 1);
    size_t size = 0;
    while (size < value.size && isdigit((unsigned char)value.start[size])) size++;
    int number = cr_text_number(cr_text_cut(&value, size));
    if (number > 0) record->board = number;
}

static bool take_call(cr_text *value, cr_bridge_call *call)
{
    static const struct {
        const char *spelling;
        cr_bridge_call call;
    } spellings[] = {
        {"pass", CR_CALL_PASS},   {"p", CR_CALL_PASS},        {"dbl", CR_CALL_DOUBLE},
        {"d", CR_CALL_DOUBLE},    {"rdbl", CR_CALL_REDOUBLE}, {"r", CR_CALL_REDOUBLE},
        {"xx", CR_CALL_REDOUBLE}, {"x", CR_CALL_DOUBLE},
    };
    for (size_t i = 0; i < sizeof spellings / sizeof spellings[0]; i++) {
        *call = spellings[i].call;
        if (cr_text_take(value, spellings[i].spelling)) return true;
    }
    return cr_bridge_take_bid(value, call);
}

/* Usually one call, but older files run a whole auction together. "!" is an alert. */
static void read_calls(import_record *record, int line, cr_text value)
{
    for (cr_text rest = value; (rest = cr_text_trim(rest)).size;) {
        cr_bridge_call call;
        if (cr_text_take(&rest, "!") || cr_text_take(&rest, "-")) continue;
        if (!take_call(&rest, &call)) {
            import_refuse_move(record, &record->auction, line, value);
            return;
        }
        import_add_move(record, &record->auction, line, call);
    }
}

static void read_card(import_record *record, int line, cr_text value)
{
    cr_card card;
    if (cr_card_parse(CR_BRIDGE, value, &card))
        import_add_move(record, &record->play, line, cr_bridge_card_of(card.suit, card.rank));
    else
        import_refuse_move(record, &record->play, line, value);
}

static void read_claim(import_record *record, int line, cr_text value)
{
    int tricks = cr_text_number(value);
    if (tricks < 0 || tricks > CR_BRIDGE_HAND) {
        import_refuse_value(record, line, "number of declarer's tricks", value);
        return;
    }
    record->result = tricks;
    record->result_line = line;
}

/* LIN marks no end of a board. The next starts at a room, at a key that a board has only once, or
 * at the players' names where they follow a deal. */
static bool starts_record(const lin_file *file, int key)
{
    if (key == ROOM) return file->seen & (1U << ROOM | 1U << DEAL);
    if (key == NAMES_KEY) return file->record.auction.count || (file->seen >> key & 1);
    return key < CALLS && (file->seen >> key & 1) && (file->seen >> DEAL & 1);
}

static void read_pair(lin_file *file, int key, int line, cr_text value)
{
    import_record *record = &file->record;
    if (starts_record(file, key) && (key != NAMES_KEY || record->deal_line)) {
        import_record_finish(record);
        file->seen = 0;
    }
    file->seen |= 1U << key;
    if (key == NAMES_KEY || (value.size == 0 && key != DEAL)) return;
    if (!record->line) record->line = line;
    switch (key) {
    case DEAL: import_judge_deal(record, line, parse_deal(value, record)); break;
    case VULNERABLE: read_vulnerability(record, line, value); break;
    case CALLS: read_calls(record, line, value); break;
    case CARD: read_card(record, line, value); break;
    case CLAIM: read_claim(record, line, value); break;
    default: read_board_number(record, value); break;
    }
}

static cr_text take_field(lin_file *file)
{
    cr_text field = cr_text_until(&file->rest, '|');
    file->line += cr_text_line_ends(field);
    return field;
}

/* The two letters that end a field, where nothing joins them on the left; else nothing. */
static cr_text key_at_end(cr_text field)
{
    field = cr_text_trim(field);
    size_t letters = 0;
    while (letters < field.size && isalnum((unsigned char)field.start[field.size - 1 - letters]))
        letters++;
    return (cr_text){field.start + field.size - letters, letters == 2 ? 2 : 0};
}

/* A line that was cut short leaves the next line's first key at the end of a value. */
static bool runs_into_next_record(cr_text value)
{
    if (value.size < 3 || !cr_text_line_end((cr_text){value.start + value.size - 3, 1}))
        return false;
    return api_index_of(key_at_end(value), NAMES("pn", "qx", "md", "st")) >= 0;
}

void import_read_lin(import_reply *reply, cr_text text)
{
    lin_file file = {.rest = text, .line = 1};
    import_record_start(&file.record, reply);
    cr_text key = {0};
    while (file.rest.size) {
        /* A field that is no key is passed over alone, which puts the pairs back in step. */
        if (!key.size) key = key_at_end(take_field(&file));
        if (!key.size) continue;
        int index = api_index_of(key, keys);
        int line = file.line;
        cr_text value = take_field(&file);
        key.size = 0;
        if (runs_into_next_record(value)) {
            import_problem(reply, line, "this line is cut short; what it lacks is left out");
            key = key_at_end(value);
            value.size -= key.size;
        }
        if (index >= 0) read_pair(&file, index, line, cr_text_trim(value));
    }
    import_record_finish(&file.record);
}
