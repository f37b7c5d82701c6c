#include "server/http/mailbox.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <unistd.h>

static_assert(sizeof(http_message) <= PIPE_BUF, "a pipe must take a message whole");

bool http_mailbox_open(http_mailbox *mailbox)
{
    int ends[2] = {-1, -1};
    bool opened = pipe2(ends, O_CLOEXEC) == 0;
    *mailbox = (http_mailbox){ends[0], ends[1]};
    return opened;
}

void http_mailbox_close(http_mailbox *mailbox)
{
    close(mailbox->read_end);
    close(mailbox->write_end);
}

void http_mailbox_send(const http_mailbox *mailbox, http_message message)
{
    while (write(mailbox->write_end, &message, sizeof message) < 0 && errno == EINTR) continue;
}

size_t http_mailbox_receive(const http_mailbox *mailbox, http_message *messages, size_t capacity)
{
    ssize_t size = read(mailbox->read_end, messages, capacity * sizeof messages[0]);
    if (size < 0) return 0;
    assert((size_t)size % sizeof messages[0] == 0);
    return (size_t)size / sizeof messages[0];
}
