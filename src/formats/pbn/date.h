/* Dates as people write them, put in PBN's form. */
#ifndef CARDRULES_FORMATS_PBN_DATE_H
#define CARDRULES_FORMATS_PBN_DATE_H

#include "base/text.h"

typedef struct {
    char string[sizeof "YYYY.MM.DD"]; /* with "??" for a month or a day that is unknown */
} pbn_date;

/* False where the text is no date, or could be two, as 05/03/2024 could. */
bool pbn_parse_date(cr_text text, pbn_date *date);

#endif
