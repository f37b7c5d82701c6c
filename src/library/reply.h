/* A reply as the program gets it: one block, which cardrules_free frees. */
#ifndef CARDRULES_LIBRARY_REPLY_H
#define CARDRULES_LIBRARY_REPLY_H

#include "api/api.h"
#include "cardrules.h"

/* Takes over the body. Without one, or without memory, gives a static `busy` problem. */
const cardrules_reply *library_export_reply(api_reply reply);

#endif
