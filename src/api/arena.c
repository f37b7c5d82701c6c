#include "api/arena.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>

struct api_block {
    api_block *older;
    _Alignas(API_ARENA_ALIGNMENT) char memory[];
};

/* AddressSanitizer sees an overrun only where each allocation is a block of its own. */
#ifdef API_ARENA_UNSHARED
enum { SHARED_BLOCK = 0 };
#else
enum { SHARED_BLOCK = 256 << 10 };
#endif

api_arena api_arena_open(void *block, size_t size, size_t limit)
{
    assert((uintptr_t)block % API_ARENA_ALIGNMENT == 0);
    if (size > limit) size = limit;
    if (size > SHARED_BLOCK) size = SHARED_BLOCK;
    return (api_arena){.next = block, .end = (char *)block + size, .taken = size, .limit = limit};
}

void *api_arena_grow(api_arena *arena, size_t size)
{
    /* Most calls that outgrow the caller's block fit one that malloc need not map. */
    size_t room = arena->blocks ? SHARED_BLOCK : SHARED_BLOCK / 4;
    if (room > arena->limit - arena->taken) room = arena->limit - arena->taken;
    if (room < size) room = size;
    arena->is_over_limit |= room > arena->limit - arena->taken;
    api_block *block = arena->is_over_limit ? NULL : malloc(sizeof *block + room);
    if (!block) {
        arena->failed = true;
        return NULL;
    }
    block->older = arena->blocks;
    arena->blocks = block;
    arena->taken += room;
    arena->latest = block->memory;
    arena->next = block->memory + size;
    arena->end = block->memory + room;
    return block->memory;
}

void api_arena_close(api_arena *arena)
{
    while (arena->blocks) {
        api_block *older = arena->blocks->older;
        free(arena->blocks);
        arena->blocks = older;
    }
}
