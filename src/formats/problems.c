#include "formats/problems.h"

#include <assert.h>

#include "base/buffer.h"

/* A problem takes far more memory than the two bytes that can cause it, so their number is limited.
 * A file that has two in every record, and little but a deal in each, stays within the limit. */
enum { PROBLEMS_FOR_ANY_FILE = 500, BYTES_PER_PROBLEM = 40 };

/* A detail is our own words and at most one excerpt. */
enum { LONGEST_DETAIL = 320 };

import_problems import_open_problems(const import_sink *sink, size_t file_size)
{
    return (import_problems){.sink = sink,
                             .limit = PROBLEMS_FOR_ANY_FILE + file_size / BYTES_PER_PROBLEM};
}

/* Counts a problem, and returns whether it is within the limit. */
static bool count_within_limit(import_problems *problems, int line)
{
    if (problems->count++ < problems->limit) return true;
    if (!problems->unlisted_line) problems->unlisted_line = line;
    return false;
}

static void send_problem(const import_problems *problems, import_problem problem)
{
    problems->sink->take_problem(problems->sink->context, problem);
}

void import_report(import_problems *problems, int line, const char *format, ...)
{
    if (!count_within_limit(problems, line)) return;
    char space[LONGEST_DETAIL];
    cr_buffer detail = CR_BUFFER_IN(space);
    va_list arguments;
    va_start(arguments, format);
    cr_buffer_vprintf(&detail, format, arguments);
    va_end(arguments);
    assert(!detail.error);
    send_problem(problems, (import_problem){.line = line, .detail = cr_buffer_text(&detail)});
}

void import_report_lost_line_ends(import_problems *problems, int line)
{
    if (!count_within_limit(problems, line)) return;
    cr_text detail =
        cr_text_of("a comment hides the rest of the file, which has lost its line ends");
    send_problem(problems, (import_problem){line, detail, .is_lost_line_ends = true});
}

void import_close_problems(import_problems *problems)
{
    if (!problems->unlisted_line) return;
    import_problems last = {.sink = problems->sink, .limit = 1};
    import_report(&last, problems->unlisted_line,
                  "more problems are not listed: %zu from this one on",
                  problems->count - problems->limit);
}
