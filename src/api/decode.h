/* From a body's bytes to UTF-8, through the host's converter. */
#ifndef CARDRULES_API_DECODE_H
#define CARDRULES_API_DECODE_H

#include "api/call.h"

/* Sets the call's `text`, or fails the call. A file's is then valid UTF-8, perhaps with NULs. Any
 * other body is converted only from UTF-16, and has yet to be checked. */
void api_decode_body(api_call *call, api_input input);

/* An import_decoder, whose context is the call. */
bool api_decode_unescaped(void *call, cr_text *bytes);

#endif
