/* The tags of a PBN game that are read, and what their values mean. */
#ifndef CARDRULES_FORMATS_PBN_TAGS_H
#define CARDRULES_FORMATS_PBN_TAGS_H

#include "formats/record.h"

typedef enum {
    /* These describe a game, but alone make none. The players are in the order of cr_seat. */
    TAG_NORTH,
    TAG_EAST,
    TAG_SOUTH,
    TAG_WEST,
    TAG_SITE,
    TAG_DATE,
    TAG_ROOM,
    TAG_HOME_TEAM,
    TAG_VISIT_TEAM,
    TAG_SCORING,

    TAG_EVENT,
    TAG_BOARD,
    TAG_DEALER,
    TAG_VULNERABLE,
    TAG_DEAL,
    TAG_DECLARER,
    TAG_CONTRACT,
    TAG_RESULT,

    /* A section follows each of these. */
    TAG_AUCTION,
    TAG_PLAY,
    TAG_SCORE_TABLE,
    TAGS,
} pbn_tag_name;

extern const char *const pbn_tag_names[TAGS + 1];

typedef struct {
    cr_text value;
    int line; /* 0 where the game lacks the tag */
} pbn_tag;

/* Puts a game's values into its record, and reports those that are not valid. */
void pbn_read_tags(import_record *record, const pbn_tag tags[TAGS]);

#endif
