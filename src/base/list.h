/* An intrusive, circular, doubly linked list: each node is a field of the struct that it links.
 * A node that is in no list, like an
 * empty list, points at itself. */
#ifndef CARDRULES_BASE_LIST_H
#define CARDRULES_BASE_LIST_H

#include <stdbool.h>
#include <stddef.h>

typedef struct list {
    struct list *next, *previous;
} list;

#define CONTAINER_OF(node, type, member) ((type *)((char *)(node)-offsetof(type, member)))

static inline void list_init(list *node)
{
    node->next = node->previous = node;
}

static inline bool list_is_empty(const list *head)
{
    return head->next == head;
}

static inline void list_remove(list *node)
{
    node->previous->next = node->next;
    node->next->previous = node->previous;
    list_init(node);
}

static inline void list_append(list *head, list *node)
{
    *node = (list){head, head->previous};
    head->previous->next = node;
    head->previous = node;
}

#endif
