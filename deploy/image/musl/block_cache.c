/* Each thread keeps a freed block of each size for its next malloc, as under glibc. musl unmaps
 * memory as soon as it is free, so without this a request pays for mmap, page faults and munmap,
 * which add up to 70% to its CPU. The linker's --wrap sends the calls here. */
#include <malloc.h>
#include <pthread.h>
#include <stdbool.h>
#include <string.h>

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void __real_free(void *memory);

/* Class N is for sizes from 2^N up to twice that. A thread keeps less than 256 KB. */
enum { CLASSES = 17, SMALLEST_UNCACHED = 1 << CLASSES };

typedef struct {
    void *memory;
    size_t size; /* 0 where there is no block */
} block;

static _Thread_local block cache[CLASSES];
static _Thread_local bool is_emptied_at_exit;
static pthread_key_t exit_key;

static void empty_cache(void *unused)
{
    (void)unused;
    for (int i = 0; i < CLASSES; i++) __real_free(cache[i].memory);
    memset(cache, 0, sizeof cache);
    is_emptied_at_exit = false;
}

__attribute__((constructor)) static void make_exit_key(void)
{
    pthread_key_create(&exit_key, empty_cache);
}

static bool is_cached(size_t size)
{
    return size > 0 && size < SMALLEST_UNCACHED;
}

static block *place_for(size_t size)
{
    return &cache[31 - __builtin_clz((unsigned)size)];
}

void *__wrap_malloc(size_t size)
{
    if (!is_cached(size) || place_for(size)->size < size) return __real_malloc(size);
    void *memory = place_for(size)->memory;
    *place_for(size) = (block){0};
    return memory;
}

/* Of two blocks in a class, the larger stays, since it suits more requests. */
void __wrap_free(void *memory)
{
    size_t size = malloc_usable_size(memory);
    if (!is_cached(size) || place_for(size)->size >= size) {
        __real_free(memory);
        return;
    }
    if (!is_emptied_at_exit) is_emptied_at_exit = pthread_setspecific(exit_key, cache) == 0;
    __real_free(place_for(size)->memory);
    *place_for(size) = (block){memory, size};
}

/* musl's own would take a reused block for a fresh mapping, and not clear it. */
void *__wrap_calloc(size_t count, size_t size)
{
    size_t total;
    if (__builtin_mul_overflow(count, size, &total) || !is_cached(total))
        return __real_calloc(count, size);
    void *memory = __wrap_malloc(total);
    return memory ? memset(memory, 0, total) : NULL;
}

void *__wrap_realloc(void *memory, size_t size)
{
    if (!is_cached(size)) return __real_realloc(memory, size);
    size_t old_size = malloc_usable_size(memory);
    if (size <= old_size && size > old_size / 2) return memory;
    void *moved = __wrap_malloc(size);
    if (!moved || !memory) return moved;
    memcpy(moved, memory, size < old_size ? size : old_size);
    __wrap_free(memory);
    return moved;
}
