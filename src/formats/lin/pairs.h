/* The `key|value|` pairs of a LIN file that bear on its boards. LIN cannot escape a "|", so chat
 * that holds one puts the pairs out of step, as does one that is lost; the reader gets back in
 * step. A reader is a plain value: copy it to look ahead. */
#ifndef CARDRULES_FORMATS_LIN_PAIRS_H
#define CARDRULES_FORMATS_LIN_PAIRS_H

#include "base/buffer.h"

/* In order: a match's keys, a board's labels, its room and deal, and its moves. */
typedef enum {
    LIN_END,
    LIN_MATCH,      /* vg */
    LIN_RESULTS,    /* rs */
    LIN_NAMES,      /* pn */
    LIN_HEADING,    /* ah */
    LIN_VULNERABLE, /* sv */
    LIN_ROOM,       /* qx */
    LIN_DEAL,       /* md */
    LIN_CALLS,      /* mb */
    LIN_CARD,       /* pc */
    LIN_CLAIM,      /* mc */
    LIN_OTHER,      /* one that only draws the table or carries chat */
} lin_key;

/* The keys under LIN_OTHER that are read. They never show where a pair or a record starts. */
typedef enum {
    LIN_NO_EXTRA_KEY,
    LIN_EXPLANATION, /* an */
    LIN_CHAT,        /* nt */
    LIN_MORE_CHAT,   /* at */
    LIN_UNDO_CALLS,  /* ub */
    LIN_UNDO_CARDS,  /* up */
} lin_extra_key;

typedef struct {
    lin_key key;
    lin_extra_key extra_key;
    cr_text value; /* trimmed */
    int line;
    bool starts_line; /* but for pairs under LIN_OTHER */
    bool cut_short;   /* its line ends before the value's "|" */
    bool ends_file;   /* the file ends before that "|" */
} lin_pair;

typedef struct {
    cr_text rest;
    int line;
    int last_line;    /* of the pair before */
    cr_text next_key; /* where the last value has run into it */
    bool is_open;     /* the last field had no "|" to close it */
} lin_reader;

lin_reader lin_open(cr_text text);
lin_pair lin_next(lin_reader *reader);

/* Whether the text starts with a deal's key, as a file or a link writes it. */
bool lin_starts_deal(cr_text text);

/* Undoes a link's %XX escapes. Line numbers stay as they were. */
void lin_decode(cr_buffer *out, cr_text text);

#endif
