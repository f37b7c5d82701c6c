/* All the working memory of one call, handed out by moving a pointer and freed in one go. */
#ifndef CARDRULES_API_ARENA_H
#define CARDRULES_API_ARENA_H

#include <stdbool.h>
#include <stddef.h>

typedef struct api_block api_block;

typedef struct {
    char *next, *end;   /* what is free in the current block */
    char *latest;       /* the last allocation, which alone can be given back early */
    api_block *blocks;  /* those from malloc, newest first */
    size_t taken;       /* bytes in all blocks */
    size_t limit;       /* on `taken` */
    bool failed;        /* some allocation has returned NULL */
    bool is_over_limit; /* and `limit` was the reason, so another try would fail too */
} api_arena;

enum { API_ARENA_ALIGNMENT = 8 };

/* Starts in the caller's block, so that an ordinary call needs no malloc. */
api_arena api_arena_open(void *block, size_t size, size_t limit);

void *api_arena_grow(api_arena *arena, size_t size);

static inline void *api_arena_alloc(api_arena *arena, size_t size)
{
    size = (size + API_ARENA_ALIGNMENT - 1) & ~(size_t)(API_ARENA_ALIGNMENT - 1);
    if (size > (size_t)(arena->end - arena->next)) return api_arena_grow(arena, size);
    arena->latest = arena->next;
    arena->next += size;
    return arena->latest;
}

static inline void api_arena_release(api_arena *arena, void *memory)
{
    if (memory && memory == arena->latest) arena->next = arena->latest;
}

void api_arena_close(api_arena *arena);

#endif
