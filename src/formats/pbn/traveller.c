#include "formats/pbn/traveller.h"

#include "base/quote.h"
#include "formats/pbn/table.h"
#include "formats/results.h"

/* The first four are each two columns, by side. */
enum {
    PAIR,
    TEAM = 2,
    SCORE = 4,
    PERCENTAGE = 6,
    CONTRACT = 8,
    DECLARER,
    TRICKS,
    SECTION,
    MULTIPLICITY,
    COLUMNS
};

static const char *const column_names[COLUMNS + 1] = {
    "PairId_NS", "PairId_EW",     "TeamId_NS",     "TeamId_EW", "Score_NS",
    "Score_EW",  "Percentage_NS", "Percentage_EW", "Contract",  "Declarer",
    "Result",    "Section",       "Multiplicity"};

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

/* "A+", "A" or "A-", also spelled as "Ave+" or "A=". */
static bool parse_average(cr_text text, cr_award *award)
{
    const char *const *word = CR_WORDS("Average", "Ave", "Avg", "Av", "A");
    while (*word && !cr_text_take(&text, *word)) word++;
    int kind = cr_text_index(cr_text_trim(text), CR_WORDS("-", "", "+", "\u2212", "="));
    if (!*word || kind < 0) return false;
    *award = (cr_award){.kind = (cr_award_kind)(kind % CR_AWARD_PERCENT)};
    return true;
}

/* In a score's place it needs its "%". Elsewhere a fraction is a share that was won at the table.
 */
static bool parse_percent(cr_text text, bool is_score, cr_award *award)
{
    enum { MOST_DECIMALS = 13 };
    double number = cr_text_number(cr_text_digits(&text));
    double scale = 1;
    bool is_whole = true;
    if (number < 0) return false;
    if (cr_text_take(&text, ".") || cr_text_take(&text, ",")) {
        cr_text decimals = cr_text_digits(&text);
        for (size_t i = 0; i < decimals.size && i < MOST_DECIMALS; i++) {
            number = 10 * number + (decimals.start[i] - '0');
            scale *= 10;
            is_whole &= decimals.start[i] == '0';
        }
    }
    text = cr_text_trim(text);
    bool has_sign = cr_text_take(&text, "%");
    *award = (cr_award){CR_AWARD_PERCENT, number / scale};
    return (is_score ? has_sign : is_whole) && !text.size && award->percent <= 100;
}

/* Both sides' averages in one cell, as in "A+/A-". */
static bool parse_averages(cr_text text, cr_award awarded[2])
{
    return parse_average(cr_text_until(&text, '/'), &awarded[0]) &&
           parse_average(text, &awarded[1]);
}

/* Whether a row's percentages were awarded. Otherwise they only follow from its contract. */
static bool has_awarded_percentages(const cr_text row[COLUMNS])
{
    cr_award unused;
    for (int side = 0; side < 2; side++)
        if (parse_average(row[SCORE + side], &unused) ||
            parse_average(row[PERCENTAGE + side], &unused))
            return true;
    return !row[CONTRACT].size || parse_average(row[CONTRACT], &unused);
}

/* A director's award stands in the scores' place, or in the percentages' columns. */
static bool parse_awards(const pbn_table *table, const cr_text row[COLUMNS], cr_award awarded[2])
{
    if (!row[SCORE + 1].size && parse_averages(row[row[SCORE].size ? SCORE : CONTRACT], awarded))
        return true;
    bool is_read[2];
    for (int side = 0; side < 2; side++) {
        bool is_score = row[SCORE + side].size;
        cr_text text = row[(is_score ? SCORE : PERCENTAGE) + side];
        is_read[side] =
            text.size && (is_score || has_awarded_percentages(row)) &&
            (parse_average(text, &awarded[side]) || parse_percent(text, is_score, &awarded[side]));
    }
    /* Where a table scores only one side, the other has the opposite. */
    for (int side = 0; side < 2; side++) {
        int other = 1 - side;
        if (!is_read[side] || awarded[side].kind == CR_AWARD_PERCENT || is_read[other] ||
            table->places[SCORE + other])
            continue;
        awarded[other] = (cr_award){.kind = (cr_award_kind)(CR_AVERAGE_PLUS - awarded[side].kind)};
        return true;
    }
    return is_read[0] && is_read[1];
}

static int score_of_contract(file_result result)
{
    result.kind = RESULT_CONTRACT;
    return file_result_score(&result, cr_bridge_board_vulnerability(result.board));
}

/* Fills in what was scored, or reports why the row has no result. */
static bool read_outcome(import_record *record, const pbn_table *table, const pbn_row *given,
                         file_result *result)
{
    const cr_text *row = given->values;
    bool has_contract = parse_contract(row, result);
    bool has_score = row[SCORE].size || row[SCORE + 1].size;
    if (parse_awards(table, row, result->awarded)) {
        result->kind = RESULT_AWARDED;
    } else if (has_score && !parse_score(row, &result->ns_score)) {
        import_report(record->problems, given->line,
                      "this row of the ScoreTable is left out: %s and %s give no one valid score",
                      CR_QUOTE(row[SCORE]), CR_QUOTE(row[SCORE + 1]));
        return false;
    } else if (has_contract && (!has_score || result->ns_score == score_of_contract(*result))) {
        result->kind = RESULT_CONTRACT;
    } else if (has_score) {
        result->kind = RESULT_SCORE;
        if (!has_contract && row[CONTRACT].size && result->contract.bid == CR_CALL_PASS)
            import_refuse_value(record, given->line, "contract", row[CONTRACT]);
    } else {
        import_report(record->problems, given->line,
                      "this row of the ScoreTable is left out: it needs a score, or a valid "
                      "contract with its declarer and tricks");
        return false;
    }
    return true;
}

/* How many results a row makes. A few bytes could ask for millions, so they stop at the most that
 * can be scored. */
static size_t read_multiplicity(import_record *record, const pbn_row *row)
{
    cr_text value = row->values[MULTIPLICITY].size ? row->values[MULTIPLICITY] : cr_text_of("1");
    cr_text rest = value;
    cr_text_digits(&rest);
    if (rest.size) {
        import_report(record->problems, row->line,
                      "this row of the ScoreTable is left out: its Multiplicity, %s, is no whole "
                      "number",
                      CR_QUOTE(value));
        return 0;
    }
    int wanted = cr_text_number(value);
    size_t kept = results_count(record->store);
    size_t room = kept < CR_SESSION_MOST_RESULTS ? CR_SESSION_MOST_RESULTS - kept : 0;
    if (wanted >= 0 && (size_t)wanted <= room) return (size_t)wanted;
    import_report(record->problems, row->line,
                  "this row of the ScoreTable counts only %zu times: its Multiplicity takes the "
                  "file past %d results",
                  room, CR_SESSION_MOST_RESULTS);
    return room;
}

static void read_row(import_record *record, const pbn_table *table, const pbn_row *row)
{
    bool is_of_teams = !table->places[PAIR] && !table->places[PAIR + 1];
    const cr_text *ids = &row->values[is_of_teams ? TEAM : PAIR];
    file_result result = {
        .board = record->board, .vulnerability = record->vulnerability, .names = {ids[0], ids[1]}};
    if (!read_outcome(record, table, row, &result)) return;
    size_t count = table->places[MULTIPLICITY] ? read_multiplicity(record, row) : 1;
    for (size_t i = 0; i < count && !record->store->lists[STORE_RESULTS].error; i++) {
        results_add_row(record->store, &result, row->values[SECTION], is_of_teams);
        /* A pair plays a board once, so the repeats are other tables'. */
        result.names[0].size = result.names[1].size = 0;
    }
}

void pbn_read_traveller(import_record *record, cr_text columns)
{
    record->has_traveller = store_count(record->store, STORE_CELLS, sizeof(pbn_cell)) > 0;
    if (!record->has_traveller || record->board == BOARD_UNKNOWN) return;
    pbn_table table =
        pbn_open_table("ScoreTable", columns, column_names, record->store, STORE_CELLS);
    for (pbn_row row; pbn_next_row(&table, record->problems, &row);) read_row(record, &table, &row);
}

bool pbn_may_repeat_rows(cr_text file)
{
    for (; file.size; cr_text_cut(&file, 1))
        if (cr_text_take(&file, column_names[MULTIPLICITY])) return true;
    return false;
}
