#include "formats/import.h"

#include <stdlib.h>

#include "formats/lin/pairs.h"
#include "formats/lin/read.h"
#include "formats/pbn/read.h"
#include "formats/pbn/tokens.h"

/* Either format may quote the other in a comment, so a Deal tag that starts a line decides. */
static bool is_lin(cr_text text)
{
    bool has_lin_deal = false;
    while (text.size) {
        cr_text line = cr_text_trim(cr_text_line(&text));
        if (pbn_starts_deal(line)) return false;
        for (; line.size && !has_lin_deal; cr_text_cut(&line, 1))
            has_lin_deal = lin_starts_deal(line);
    }
    return has_lin_deal;
}

bool import_file(cr_text text, const import_sink *sink)
{
    import_problems problems = import_open_problems(sink, text.size);
    if (is_lin(text)) {
        /* LIN is often copied from a hand viewer's link, escapes and all. */
        char *decoded = malloc(text.size);
        if (!decoded) return false;
        lin_read(lin_decode(text, decoded), sink, &problems);
        free(decoded);
    } else {
        pbn_read(text, sink, &problems);
    }
    import_close_problems(&problems);
    return true;
}
