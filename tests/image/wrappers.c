/* deploy/image/musl, linked as in the static server. Debian has no Check for musl. */
#undef NDEBUG
#include <assert.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void expect_all(const unsigned char *bytes, size_t size, size_t value)
{
    for (size_t i = 0; i < size; i++) assert(bytes[i] == value);
}

static void strings_of_any_size_and_alignment_are_measured_and_copied(void)
{
    for (size_t start = 0; start < 16; start++) {
        for (size_t size = 0; size < 200; size++) {
            char from[256] = "";
            unsigned char to[256] = "";
            for (size_t i = 0; i < size; i++) from[start + i] = (char)(i + 1);
            assert(strlen(from + start) == size);
            assert(memcpy(to + 16, from + start, size) == to + 16);
            assert(memcmp(to + 16, from + start, size) == 0);
            expect_all(to, 16, 0);
            expect_all(to + 16 + size, sizeof to - 16 - size, 0);
        }
    }
}

/* Each block is filled with its own number, so blocks that overlap are seen. */
static void blocks_keep_their_bytes_and_calloc_clears(void)
{
    enum { BLOCKS = 8 };
    unsigned char *blocks[BLOCKS] = {0};
    size_t sizes[BLOCKS] = {0};
    uint64_t state = 1;
    for (int step = 0; step < 5000; step++) {
        state = state * UINT64_C(6364136223846793005) + 1;
        size_t at = (state >> 61) % BLOCKS;
        size_t size = 64 * (1 + (state >> 20) % (UINT64_C(1) << (state >> 40) % 14));
        uint64_t way = (state >> 56) % 4;
        expect_all(blocks[at], sizes[at], at + 1);
        if (way) free(blocks[at]);
        blocks[at] = way == 0   ? realloc(blocks[at], size)
                     : way == 1 ? calloc(size, 1)
                     : way == 2 ? aligned_alloc(64, size)
                                : malloc(size);
        assert(blocks[at]);
        if (way == 0) expect_all(blocks[at], size < sizes[at] ? size : sizes[at], at + 1);
        if (way == 1) expect_all(blocks[at], size, 0);
        if (way == 2) assert((uintptr_t)blocks[at] % 64 == 0);
        memset(blocks[at], (int)at + 1, size);
        sizes[at] = size;
    }
    for (int at = 0; at < BLOCKS; at++) free(blocks[at]);
}

static void *allocate_and_free(void *unused)
{
    free(malloc(100000));
    return unused;
}

static long mapped_pages(void)
{
    char line[100] = "";
    FILE *file = fopen("/proc/self/statm", "re");
    assert(file);
    fread(line, 1, sizeof line - 1, file);
    fclose(file);
    return strtol(line, NULL, 10);
}

static void a_thread_that_ends_leaves_no_block(void)
{
    long before = mapped_pages();
    for (int i = 0; i < 1000; i++) {
        pthread_t thread;
        if (pthread_create(&thread, NULL, allocate_and_free, NULL)) abort();
        pthread_join(thread, NULL);
    }
    assert(before > 0 && mapped_pages() < before + 500);
}

int main(void)
{
    strings_of_any_size_and_alignment_are_measured_and_copied();
    blocks_keep_their_bytes_and_calloc_clears();
    a_thread_that_ends_leaves_no_block();
    puts("musl: 3 passed, 0 failed");
}
