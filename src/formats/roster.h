/* A file's list of who played under each id, as in PBN's TotalScoreTable. It waits for the file's
 * end, since an id is spelled as the results spell it. */
#ifndef CARDRULES_FORMATS_ROSTER_H
#define CARDRULES_FORMATS_ROSTER_H

#include "formats/problems.h"
#include "formats/store.h"

typedef struct {
    int line;
    cr_text id;
    cr_text section; /* empty where the list gives none */
    int side;        /* a cr_side, or BOARD_UNKNOWN */
    cr_text players;

    /* Set by roster_note_section, where the list gives no section. */
    cr_text played_in;
    bool played_in_several;
} roster_entry;

/* The parts that the file's results put before an id. */
typedef struct {
    bool has_side;
    bool has_section;
} id_spelling;

/* Its texts must last until roster_send. */
void roster_add(import_store *store, const roster_entry *entry);

/* Orders the entries, as the functions below need them. Returns whether there are any. */
bool roster_sort(import_store *store);

/* Whether one id stands for two pairs, one in each direction. */
bool roster_numbers_each_side(const import_store *store);

/* Notes that a result has this id in this section. */
void roster_note_section(import_store *store, cr_text id, cr_text section);

/* Writes an id as "3", "A 3" or "NS A 3". `side` may be BOARD_UNKNOWN, and `section` empty. */
void roster_spell_id(cr_buffer *out, int side, cr_text section, cr_text id);

/* Gives the sink each contestant once, and reports those that cannot be told apart. */
void roster_send(import_store *store, id_spelling spelling, const import_sink *sink,
                 import_problems *problems);

#endif
