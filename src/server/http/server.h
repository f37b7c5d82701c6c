/* The HTTP server: one thread that accepts, several event loops, and workers for slow calls.
 *
 *     server → loop → exchange → {reply, connection, mailbox, budget} → mhd
 *
 * Calls point to the right. A part reports to the left only by callback or message. The same holds
 * between the folders: cli → http → telemetry → workers. */
#ifndef CARDRULES_SERVER_HTTP_SERVER_H
#define CARDRULES_SERVER_HTTP_SERVER_H

#include "server/http/options.h"

/* Serves until a signal can be read from `signals`, a signalfd, and then drains. A second signal
 * ends the process. Returns false, having said why, where it could not start. */
bool http_serve(const http_options *options, int signals);

#endif
