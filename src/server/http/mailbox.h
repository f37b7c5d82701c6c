/* The way for other threads to reach an event loop: a pipe, which the loop watches with its
 * sockets. Whatever a message names belongs to the loop from then on. */
#ifndef CARDRULES_SERVER_HTTP_MAILBOX_H
#define CARDRULES_SERVER_HTTP_MAILBOX_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    enum {
        MESSAGE_ADMIT,      /* serve `fd` */
        MESSAGE_OVER_LIMIT, /* `fd` has come beyond --max-connections */
        MESSAGE_OVERLOADED, /* no more can be accepted until some are closed */
        MESSAGE_JOB_DONE,   /* a worker hands `job` back */
        MESSAGE_CLOSE_IDLE, /* from here on, keep no idle connection */
        MESSAGE_QUIT,
    } kind;
    int fd;
    struct worker_job *job;
} http_message;

typedef struct {
    int read_end, write_end;
} http_mailbox;

/* Sets errno. Call http_mailbox_close afterwards, whatever this returns. */
bool http_mailbox_open(http_mailbox *mailbox);
void http_mailbox_close(http_mailbox *mailbox);

/* Waits while the pipe is full, so a loop must never send to itself. */
void http_mailbox_send(const http_mailbox *mailbox, http_message message);

/* Call it when `read_end` is readable. Returns the number of messages. */
size_t http_mailbox_receive(const http_mailbox *mailbox, http_message *messages, size_t capacity);

#endif
