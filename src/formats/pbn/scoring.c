#include "formats/pbn/scoring.h"

/* A trim that leaves only the middle score or two, whatever the size of the field. */
enum { MEDIAN_TRIM = CR_SESSION_MOST_RESULTS };

/* "Butler-2" leaves out two scores, one at each end. Returns -1 for any other word. */
static int butler_trim(cr_text word)
{
    if (!cr_text_take(&word, "Butler")) return -1;
    if (!word.size) return 0;
    int left_out = cr_text_take(&word, "-") ? cr_text_number(word) : -1;
    return left_out >= 0 && left_out % 2 == 0 && left_out / 2 <= MEDIAN_TRIM ? left_out / 2 : -1;
}

file_scoring pbn_parse_scoring(cr_text value)
{
    file_scoring scoring = {.method = BOARD_UNKNOWN};
    bool is_imps = false;
    bool is_teams = false;
    bool is_median = false;
    while (value.size) {
        for (cr_text field = cr_text_until(&value, ';'); field.size;) {
            cr_text word = cr_text_word(&field);
            if (cr_text_index(word, CR_WORDS("MP", "MPs", "MP1", "MP2", "MatchPoints")) >= 0)
                scoring = (file_scoring){.method = CR_MATCHPOINTS};
            if (cr_text_index(word, CR_WORDS("Cross", "Cross1", "Cross2")) >= 0)
                scoring = (file_scoring){.method = CR_CROSS_IMPS};
            if (butler_trim(word) >= 0) scoring = (file_scoring){CR_BUTLER, butler_trim(word)};
            is_imps |= cr_text_is(word, "IMP");
            is_teams |= cr_text_is(word, "Teams");
            is_median |= cr_text_is(word, "Median");
        }
    }
    if (scoring.method == CR_BUTLER && is_median) scoring.trim = MEDIAN_TRIM;
    if (scoring.method == BOARD_UNKNOWN && is_imps && is_teams) scoring.method = CR_TEAMS;
    return scoring;
}

/* The standard has no word for a team match, but lets programs add their own. */
void pbn_spell_scoring(cr_buffer *out, file_scoring scoring)
{
    static const char *const values[] = {"MP", "IMP;Cross", "IMP;Butler", "IMP;Teams"};
    cr_buffer_add_string(out, scoring.method == BOARD_UNKNOWN ? "?" : values[scoring.method]);
    if (scoring.method != CR_BUTLER || !scoring.trim) return;
    if (scoring.trim == MEDIAN_TRIM)
        cr_buffer_add_string(out, ";Median");
    else
        cr_buffer_printf(out, "-%d", 2 * scoring.trim);
}
