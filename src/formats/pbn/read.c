/* PBN: gathers each game's tags, which may come in any order, and reads them when the game ends. */
#include "formats/pbn/read.h"

#include <ctype.h>

#include "cardrules/quote.h"
#include "formats/pbn/moves.h"
#include "formats/pbn/tokens.h"
#include "formats/referee.h"

enum { EVENT, BOARD, DEALER, VULNERABLE, DEAL, DECLARER, CONTRACT, RESULT, AUCTION, PLAY, TAGS };

/* Where words belong, if not to AUCTION or PLAY: nowhere, or to something that is passed over. */
enum { NO_SECTION = -1, UNREAD_SECTION = -2 };

/* PBN's longest line, which is far longer than any valid value that we read. */
enum { LONGEST_INHERITED = 255 };

static const char *const tag_names[TAGS + 1] = {"Event",   "Board",    "Dealer",   "Vulnerable",
                                                "Deal",    "Declarer", "Contract", "Result",
                                                "Auction", "Play"};

typedef struct {
    cr_text value;
    int line; /* 0 where this game lacks the tag */
} tag;

typedef struct {
    pbn_reader reader;
    const import_sink *sink;
    import_record record;
    tag tags[TAGS];
    cr_text previous[TAGS]; /* what "#" stands for */
    cr_text standing[TAGS]; /* given with "##", for every later game that lacks the tag */
    int section;            /* what the next word belongs to */
    bool double_spaced;     /* every line is followed by an empty one, which then means nothing */
    const char *scouted;    /* how far deal_follows has looked */
    bool deal_ahead;        /* and what it found */
} pbn_file;

static bool is_unknown(cr_text value)
{
    return value.size == 0 || cr_text_is(value, "?");
}

static void read_seat(import_record *record, tag given, cr_seat *seat)
{
    /* "^" marks a declarer and dummy who changed places; the seat is still the declarer's. */
    cr_text_take(&given.value, "^");
    *seat = cr_seat_parse(given.value);
    if (*seat == CR_NO_SEAT) import_refuse_value(record, given.line, "seat", given.value);
}

/* Declarer's tricks as "9", or a side's as "EW 4". "^" marks a result that a director set. */
static void read_result(import_record *record, tag given)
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

/* BridgeComposer writes an unknown hand as an empty one, "...". */
static deal_verdict parse_deal(cr_text value, cr_bridge_deal *deal)
{
    deal_verdict verdict = deal_parse(value, 0, deal);
    if (verdict.fault) return verdict;
    for (cr_seat seat = CR_NORTH; seat < CR_NO_SEAT; seat++)
        deal->known[seat] = deal->hands[seat] != 0;
    return deal_check_hands(deal, CR_BRIDGE_HAND);
}

static void read_tag(import_record *record, int name, tag given)
{
    cr_vulnerability vulnerability;
    bool passed_out = record->has_contract && record->contract.bid == CR_CALL_PASS;
    switch (name) {
    case BOARD:
        if (cr_text_number(given.value) > 0)
            record->board = cr_text_number(given.value);
        else
            import_refuse_value(record, given.line, "board number", given.value);
        break;
    case VULNERABLE:
        if (cr_vulnerability_parse(given.value, &vulnerability))
            record->vulnerability = (int)vulnerability;
        else
            import_refuse_value(record, given.line, "vulnerability", given.value);
        break;
    case CONTRACT:
        record->contract_line = given.line;
        record->has_contract = cr_bridge_contract_parse(given.value, &record->contract);
        if (!record->has_contract) import_refuse_value(record, given.line, "contract", given.value);
        break;
    case DEAL: import_judge_deal(record, given.line, parse_deal(given.value, &record->deal)); break;
    case DEALER: read_seat(record, given, &record->dealer); break;
    case DECLARER: read_seat(record, given, &record->contract.declarer); break;
    case RESULT:
        if (!passed_out) read_result(record, given);
        break;
    default: break;
    }
}

/* Every game that inherits a value reads it again, so a long one is cut short. */
static cr_text to_inherit(cr_text value)
{
    return value.size > LONGEST_INHERITED ? cr_text_cut(&value, LONGEST_INHERITED) : value;
}

static void finish_game(pbn_file *file)
{
    file->section = NO_SECTION;
    if (!file->record.line) return;
    for (int name = 0; name < TAGS; name++) {
        tag given = file->tags[name];
        if (!given.line) given = (tag){file->standing[name], file->record.line};
        if (!is_unknown(given.value)) read_tag(&file->record, name, given);
        if (given.value.start) file->previous[name] = to_inherit(given.value);
        file->tags[name] = (tag){0};
    }
    import_finish_record(&file->record, file->sink);
}

/* Whether another Deal tag comes before this game's end. No text is looked at twice. */
static bool deal_follows(pbn_file *file)
{
    if (file->reader.rest.start < file->scouted) return file->deal_ahead;
    pbn_reader scout = file->reader;
    pbn_token token;
    do {
        token = pbn_next(&scout);
        file->deal_ahead = token.kind == PBN_TAG && cr_text_is(token.name, "Deal");
    } while (!file->deal_ahead && token.kind != PBN_END &&
             (token.kind != PBN_EMPTY_LINE || file->double_spaced));
    file->scouted = scout.rest.start;
    return file->deal_ahead;
}

static void start_section(pbn_file *file, int name, tag given)
{
    import_record *record = &file->record;
    file->section = name;
    (name == AUCTION ? &record->auction : &record->play)->line = given.line;
    *(name == AUCTION ? &record->first_caller : &record->first_column) = cr_seat_parse(given.value);
}

/* A table's tag is named like ScoreTable, and its value lists the columns. */
static bool heads_table(pbn_token token)
{
    size_t size = strlen("Table");
    if (token.name.size > size) {
        cr_text_cut(&token.name, token.name.size - size);
        if (cr_text_is(token.name, "Table")) return true;
    }
    return memchr(token.text.start, ';', token.text.size) != NULL;
}

static void take_tag(pbn_file *file, pbn_token token)
{
    int name = cr_text_index(token.name, tag_names);
    tag given = {cr_text_trim(token.text), token.line};
    /* Files joined end to end lack the empty line between their games. */
    if (name >= 0 && file->tags[name].line && file->tags[DEAL].line &&
        (name == DEAL || deal_follows(file)))
        finish_game(file);
    /* Notes may stand among the moves that they explain. */
    if (!cr_text_is(token.name, "Note"))
        file->section =
            name >= AUCTION || (name < 0 && heads_table(token)) ? UNREAD_SECTION : NO_SECTION;
    if (name < 0) return;

    if (cr_text_take(&given.value, "##"))
        file->standing[name] = to_inherit(given.value);
    else if (cr_text_is(given.value, "#"))
        given.value = file->previous[name];
    cr_text first = file->tags[name].value;
    if (file->tags[name].line) {
        bool same = first.size == given.value.size &&
                    (!first.size || memcmp(first.start, given.value.start, first.size) == 0);
        if (name != EVENT && (!same || name >= AUCTION))
            import_report(file->record.problems, token.line,
                          "this second %s tag is left out: the one on line %d stands",
                          tag_names[name], file->tags[name].line);
        return;
    }
    if (!file->record.line) file->record.line = token.line;
    file->tags[name] = given;
    if (name >= AUCTION) start_section(file, name, given);
}

/* A rule of dashes or a doubled bracket says nothing that could be lost. */
static bool is_punctuation(cr_text word)
{
    for (size_t i = 0; i < word.size; i++)
        if (!ispunct((unsigned char)word.start[i])) return false;
    return true;
}

static void take_word(pbn_file *file, pbn_token token)
{
    import_record *record = &file->record;
    bool goes_on = true;
    if (file->section == AUCTION) goes_on = pbn_read_calls(record, token.line, token.text);
    if (file->section == PLAY) goes_on = pbn_read_cards(record, token.line, token.text);
    if (file->section == PLAY && record->first_column == CR_NO_SEAT && record->play.count &&
        !record->play.broken) {
        record->play.broken = true;
        import_report(record->problems, record->play.line,
                      "the play is left out: its tag names no seat for the first column");
    }
    if (!goes_on) file->section = UNREAD_SECTION;
    if (file->section != NO_SECTION || is_punctuation(token.text)) return;
    import_report(
        record->problems, token.line,
        "text from %s on is left out: it follows no tag that has a section; put comments in braces",
        CR_QUOTE(token.text));
    file->section = UNREAD_SECTION;
}

static void take_broken_tag(pbn_file *file, pbn_token token)
{
    import_report(file->record.problems, token.line,
                  "%s is left out: a tag has the form [Name \"value\"]", CR_QUOTE(token.text));
    file->section = UNREAD_SECTION;
    if (cr_text_is(token.name, "Deal") && !file->tags[DEAL].line)
        file->record.deal_line = token.line;
}

static bool is_double_spaced(cr_text text)
{
    bool after_text = false;
    while (text.size) {
        bool has_text = cr_text_trim(cr_text_line(&text)).size > 0;
        if (has_text && after_text) return false;
        after_text = has_text;
    }
    return true;
}

void pbn_read(cr_text text, const import_sink *sink, import_problems *problems)
{
    pbn_file file = {.reader = pbn_open(text),
                     .sink = sink,
                     .section = NO_SECTION,
                     .double_spaced = is_double_spaced(text),
                     .scouted = text.start};
    import_record_start(&file.record, problems);
    for (pbn_token token; (token = pbn_next(&file.reader)).kind != PBN_END;) {
        if (token.kind == PBN_TAG) take_tag(&file, token);
        if (token.kind == PBN_WORD) take_word(&file, token);
        if (token.kind == PBN_BROKEN_TAG) take_broken_tag(&file, token);
        if (token.kind == PBN_EMPTY_LINE && !file.double_spaced) finish_game(&file);
        if (token.kind == PBN_LOST_LINES) import_report_lost_line_ends(problems, token.line);
        if (token.kind == PBN_OPEN_COMMENT)
            import_report(problems, token.line,
                          "this comment has no closing }, so it is taken to end before the next "
                          "tag or empty line");
    }
    finish_game(&file);
}
