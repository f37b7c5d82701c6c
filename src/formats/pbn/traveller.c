#include "formats/pbn/traveller.h"

#include "cardrules/quote.h"
#include "formats/results.h"

/* The first three are each two columns, by side. */
enum { PAIR, SCORE = 2, PERCENTAGE = 4, CONTRACT = 6, DECLARER, TRICKS, COLUMNS };

static const char *const column_names[COLUMNS + 1] = {"PairId_NS", "PairId_EW",     "Score_NS",
                                                      "Score_EW",  "Percentage_NS", "Percentage_EW",
                                                      "Contract",  "Declarer",      "Result"};

typedef struct {
    cr_text text;
    int line;
} cell;

typedef struct {
    size_t count;
    size_t places[COLUMNS]; /* counted from 1; 0 where the table lacks the column */
    bool ends_in_names;     /* after all that we read, so names with no quotes do no harm */
} layout;

void pbn_keep_cell(import_record *record, int line, cr_text text)
{
    store_add(record->store, STORE_CELLS, &(cell){text, line}, sizeof(cell));
}

/* A column is as in "+Score_NS\6R": an order, a name, and a width. */
static layout read_layout(cr_text columns)
{
    layout table = {0};
    bool has_names = false;
    while (columns.size) {
        cr_text column = cr_text_until(&columns, ';');
        cr_text name = cr_text_trim(cr_text_until(&column, '\\'));
        if (!cr_text_take(&name, "+")) cr_text_take(&name, "-");
        int index = cr_text_index(name, column_names);
        table.count++;
        if (index >= 0) table.places[index] = table.count;
        bool is_name = cr_text_take(&name, "Name");
        table.ends_in_names = index < 0 && (table.ends_in_names || (is_name && !has_names));
        has_names |= is_name;
    }
    return table;
}

static bool parse_signed(cr_text text, int *value)
{
    bool is_negative = cr_text_take(&text, "-");
    if (!is_negative) cr_text_take(&text, "+");
    int size = cr_text_number(text);
    *value = is_negative ? -size : size;
    return size >= 0;
}

/* Tricks are declarer's total, or "=", "+1" or "-2" against the contract. */
static bool parse_contract(const cr_text row[COLUMNS], file_result *result)
{
    cr_bridge_contract *contract = &result->contract;
    *contract = (cr_bridge_contract){.bid = CR_CALL_PASS, .declarer = CR_NO_SEAT};
    if (cr_text_index(row[CONTRACT], CR_WORDS("Pass", "P", "AP")) >= 0) return true;
    if (!cr_bridge_contract_parse(row[CONTRACT], contract)) return false;
    contract->declarer = cr_seat_parse(row[DECLARER]);
    int tricks = 0;
    if (!cr_text_is(row[TRICKS], "=") && !parse_signed(row[TRICKS], &tricks)) return false;
    if (tricks > CR_BRIDGE_HAND) return false;
    bool is_total = cr_text_number(row[TRICKS]) >= 0;
    result->tricks = is_total ? tricks : cr_bridge_tricks_needed(contract->bid) + tricks;
    return contract->declarer != CR_NO_SEAT && result->tricks >= 0 &&
           result->tricks <= CR_BRIDGE_HAND;
}

/* A score stands in either side's column, or in both with opposite signs. */
static bool parse_score(const cr_text row[COLUMNS], int *score)
{
    int sides[2] = {0};
    for (int side = 0; side < 2; side++)
        if (row[SCORE + side].size && !parse_signed(row[SCORE + side], &sides[side])) return false;
    if (sides[0] && sides[1] && sides[0] != -sides[1]) return false;
    *score = sides[0] ? sides[0] : -sides[1];
    return *score % 10 == 0 && *score >= -CR_BRIDGE_HIGHEST_SCORE &&
           *score <= CR_BRIDGE_HIGHEST_SCORE;
}

/* A director's percentages stand as "60%" in the scores' place, or alone in their own columns. */
static bool parse_award(const cr_text row[COLUMNS], int awarded[2])
{
    for (int side = 0; side < 2; side++) {
        bool is_score = row[SCORE + side].size;
        cr_text text = row[(is_score ? SCORE : PERCENTAGE) + side];
        if (!text.size || (!is_score && row[CONTRACT].size)) return false;
        awarded[side] = cr_text_number(cr_text_digits(&text));
        if (cr_text_take(&text, "."))
            while (cr_text_take(&text, "0")) continue;
        if (!cr_text_take(&text, "%") && is_score) return false;
        if (text.size || awarded[side] < 0 || awarded[side] > 100) return false;
    }
    return true;
}

static int score_of_contract(const file_result *result)
{
    if (result->contract.bid == CR_CALL_PASS) return 0;
    int vulnerability = result->vulnerability == BOARD_UNKNOWN
                            ? (int)cr_bridge_board_vulnerability(result->board)
                            : result->vulnerability;
    cr_side side = cr_side_of(result->contract.declarer);
    int score = cr_bridge_score(result->contract, vulnerability >> side & 1, result->tricks);
    return side == cr_side_of(CR_NORTH) ? score : -score;
}

static void read_row(import_record *record, int line, const cr_text row[COLUMNS])
{
    file_result result = {.board = record->board,
                          .vulnerability = record->vulnerability,
                          .names = {row[PAIR], row[PAIR + 1]}};
    bool has_contract = parse_contract(row, &result);
    bool has_score = row[SCORE].size || row[SCORE + 1].size;
    if (parse_award(row, result.awarded)) {
        result.kind = RESULT_AWARDED;
    } else if (has_score && !parse_score(row, &result.ns_score)) {
        import_report(record->problems, line,
                      "this row of the ScoreTable is left out: %s and %s give no one valid score",
                      CR_QUOTE(row[SCORE]), CR_QUOTE(row[SCORE + 1]));
        return;
    } else if (has_contract && (!has_score || result.ns_score == score_of_contract(&result))) {
        result.kind = RESULT_CONTRACT;
    } else if (has_score) {
        result.kind = RESULT_SCORE;
        if (!has_contract && row[CONTRACT].size && result.contract.bid == CR_CALL_PASS)
            import_refuse_value(record, line, "contract", row[CONTRACT]);
    } else {
        import_report(record->problems, line,
                      "this row of the ScoreTable is left out: it needs a score, or a valid "
                      "contract with its declarer and tricks");
        return;
    }
    results_add_row(record->store, &result);
}

/* "^" marks a value that a director set, and "-" one that does not apply. */
static cr_text value_of(cell given)
{
    cr_text text = import_known_text(given.text);
    cr_text_take(&text, "^");
    if (cr_text_is(text, "-")) text.size = 0;
    return text;
}

/* How many cells make the next row: a line's, or several lines' where they fill it exactly. */
static size_t row_size(const cell *cells, size_t count, size_t columns)
{
    size_t size = 1;
    while (size < count && cells[size].line == cells[0].line) size++;
    bool is_wrapped = size < columns && columns <= count &&
                      (columns == count || cells[columns].line != cells[columns - 1].line);
    return is_wrapped ? columns : size;
}

void pbn_read_traveller(import_record *record, cr_text columns)
{
    const cell *cells = store_items(record->store, STORE_CELLS);
    size_t count = store_count(record->store, STORE_CELLS, sizeof *cells);
    record->has_traveller = count > 0;
    if (!count || record->board == BOARD_UNKNOWN) return;
    layout table = read_layout(columns);
    for (size_t size; count; cells += size, count -= size) {
        size = row_size(cells, count, table.count);
        if (size < table.count || (size > table.count && !table.ends_in_names)) {
            import_report(record->problems, cells->line,
                          "this row of the ScoreTable is left out: it has %zu values for %zu "
                          "columns",
                          size, table.count);
            continue;
        }
        cr_text row[COLUMNS] = {0};
        for (int column = 0; column < COLUMNS; column++)
            if (table.places[column]) row[column] = value_of(cells[table.places[column] - 1]);
        read_row(record, cells->line, row);
    }
}
