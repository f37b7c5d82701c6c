#include "formats/pbn/tags.h"

const char *const pbn_tag_names[TAGS + 1] = {
    "North",    "East",      "South",    "West",   "Site",    "Date",   "Room",
    "HomeTeam", "VisitTeam", "Scoring",  "Event",  "Board",   "Dealer", "Vulnerable",
    "Deal",     "Declarer",  "Contract", "Result", "Auction", "Play",   "ScoreTable"};

static void read_seat(import_record *record, pbn_tag given, cr_seat *seat)
{
    /* "^" marks a declarer and dummy who changed places; the seat is still the declarer's. */
    cr_text_take(&given.value, "^");
    *seat = cr_seat_parse(given.value);
    if (*seat == CR_NO_SEAT) import_refuse_value(record, given.line, "seat", given.value);
}

/* Declarer's tricks as "9", or a side's as "EW 4". "^" marks a result that a director set. */
static void read_result(import_record *record, pbn_tag given)
{
    cr_text value = given.value;
    cr_text_take(&value, "^");
    bool north_south = cr_text_take(&value, "NS");
    bool by_side = north_south || cr_text_take(&value, "EW");
    int tricks = cr_text_number(cr_text_word(&value));
    if (tricks < 0 || tricks > CR_BRIDGE_HAND || (!by_side && value.size)) {
        import_refuse_value(record, given.line, "number of declarer's tricks", given.value);
        return;
    }
    record->result = tricks;
    record->result_is_of_side = by_side;
    record->result_side = cr_side_of(north_south ? CR_NORTH : CR_EAST);
    record->result_line = given.line;
}

static void read_tag(import_record *record, int name, pbn_tag given)
{
    cr_vulnerability vulnerability;
    bool passed_out = record->has_contract && record->contract.bid == CR_CALL_PASS;
    switch (name) {
    case TAG_BOARD:
        if (cr_text_number(given.value) > 0)
            record->board = cr_text_number(given.value);
        else
            import_refuse_value(record, given.line, "board number", given.value);
        break;
    case TAG_VULNERABLE:
        if (cr_vulnerability_parse(given.value, &vulnerability))
            record->vulnerability = (int)vulnerability;
        else
            import_refuse_value(record, given.line, "vulnerability", given.value);
        break;
    case TAG_CONTRACT:
        record->contract_line = given.line;
        record->has_contract = cr_bridge_contract_parse(given.value, &record->contract);
        if (!record->has_contract) import_refuse_value(record, given.line, "contract", given.value);
        break;
    case TAG_DEAL:
        import_check_deal(record, given.line, deal_parse_loosely(given.value, &record->deal));
        break;
    case TAG_DEALER: read_seat(record, given, &record->dealer); break;
    case TAG_DECLARER: read_seat(record, given, &record->contract.declarer); break;
    case TAG_RESULT:
        if (!passed_out) read_result(record, given);
        break;
    default: break;
    }
}

void pbn_read_tags(import_record *record, const pbn_tag tags[TAGS])
{
    cr_text values[TAGS];
    for (int name = 0; name < TAGS; name++) {
        values[name] = import_known_text(tags[name].value);
        if (values[name].size) read_tag(record, name, (pbn_tag){values[name], tags[name].line});
    }
    board_details *details = &record->details;
    details->event = values[TAG_EVENT];
    details->site = values[TAG_SITE];
    details->date = values[TAG_DATE];
    for (int seat = 0; seat < CR_SEATS; seat++) details->players[seat] = values[TAG_NORTH + seat];
    if (cr_text_is(values[TAG_ROOM], "Open")) details->room = BOARD_OPEN_ROOM;
    if (cr_text_is(values[TAG_ROOM], "Closed")) details->room = BOARD_CLOSED_ROOM;
    import_seat_teams(record, values[TAG_HOME_TEAM], values[TAG_VISIT_TEAM]);
}
