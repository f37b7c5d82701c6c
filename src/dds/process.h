/* One cardrules-dds process, which answers a question at a time. Questions and answers cross a
 * socket as raw structs, since both programs come from one build. */
#ifndef CARDRULES_DDS_PROCESS_H
#define CARDRULES_DDS_PROCESS_H

#include <sys/types.h>

#include "cardrules/double_dummy.h"

typedef struct {
    pid_t pid;
    int channel;         /* readable once there is an answer, or the process has died */
    bool is_unreachable; /* the last question could not be sent */
} dds_process;

typedef enum { DDS_ANSWERED, DDS_DIED_BEFORE_READING, DDS_DIED_AT_WORK } dds_outcome;

/* Returns 0 or an errno. The process has the calling thread's priority, and dies with it. */
int dds_process_start(dds_process *process, const char *program);

/* A failure shows when the answer is read. */
void dds_process_send(dds_process *process, const cr_dd_question *question);

/* Once the channel is readable. `answer` changes only if there is one. */
dds_outcome dds_process_receive(dds_process process, cr_dd_answer *answer);

/* Nanoseconds on a CPU since it started. */
int64_t dds_process_cpu_time(dds_process process);

/* Of a process that has no question. */
bool dds_process_has_died(dds_process process);

/* Kills it if it lives, and reaps it. */
void dds_process_end(dds_process process);

#endif
