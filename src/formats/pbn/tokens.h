/* The tokens of a PBN 2.1 file in import format, without its escaped lines. A reader
 * is a plain value: copy it to look ahead. */
#ifndef CARDRULES_FORMATS_PBN_TOKENS_H
#define CARDRULES_FORMATS_PBN_TOKENS_H

#include "base/text.h"

typedef enum {
    PBN_END,
    PBN_TAG,
    PBN_WORD, /* of the section that follows a tag */
    PBN_COMMENT,
    PBN_EMPTY_LINE,
    PBN_BROKEN_TAG,   /* the rest of its line is skipped */
    PBN_OPEN_COMMENT, /* a "{" that is never closed; it is taken to end before the next tag */
    PBN_LOST_LINES,   /* a comment with a tag in it, to the end of a file that has one line */
} pbn_kind;

typedef struct {
    pbn_kind kind;
    int line;
    cr_text name; /* of a tag */
    cr_text text; /* a tag's value, a word, a comment without its marks, or a broken tag's line */
} pbn_token;

typedef struct {
    cr_text rest;
    int line;
    bool line_is_empty;     /* so far */
    const char *flat_until; /* no comment that starts before here is taken to nest */
    const char *open_until; /* no comment that starts before here is closed */
} pbn_reader;

pbn_reader pbn_open(cr_text text);
pbn_token pbn_next(pbn_reader *reader);

/* Starts a line that holds more of the string before it, which was too long for its own line. The
 * standard leaves lines that start with "%" to each program. */
#define PBN_CONTINUATION "%More \""

/* Takes such a line, if one is next, and gives what stands between its quotes. */
bool pbn_take_continuation(pbn_reader *reader, cr_text *more);

/* Whether the text starts with a Deal tag. */
bool pbn_starts_deal(cr_text text);

#endif
