/* The solver processes that last between calls. Any thread may take one and give it back. A thread
 * of their own reaps the idle ones that have died, and ends those that nobody has needed. */
#ifndef CARDRULES_DDS_CHILDREN_H
#define CARDRULES_DDS_CHILDREN_H

#include "dds/process.h"

typedef struct dds_children dds_children;

typedef struct dds_child {
    dds_process process;
    bool has_answered;

    /* While it is idle. */
    struct dds_child *next;
    int64_t idle_since_ms;
} dds_child;

/* Borrows `program`, and starts no process yet. NULL, with errno set, on failure. */
dds_children *dds_children_open(const char *program, int cpus, int quiet_ms);

/* Every child must have been given back or discarded. */
void dds_children_close(dds_children *children);

/* An idle child or a new one, without waiting for other callers. NULL, with errno set, where none
 * can be started. */
dds_child *dds_children_take(dds_children *children);

/* The same, but also NULL unless a CPU is spare: fewer children are taken than there are CPUs. */
dds_child *dds_children_borrow(dds_children *children);

/* Whether more children are taken than there are CPUs. */
bool dds_children_are_crowded(dds_children *children);

/* For a child that has answered its question. */
void dds_children_give_back(dds_children *children, dds_child *child);

/* For any other. On return its process is gone. */
void dds_children_discard(dds_children *children, dds_child *child);

#endif
