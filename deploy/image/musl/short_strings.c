/* musl's memcpy and strlen are slow to start, and nearly all that cJSON gives them is a few bytes.
 * The linker's --wrap sends the calls here. */
#include <stdint.h>
#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

void *__real_memcpy(void *restrict to, const void *restrict from, size_t size);
size_t __real_strlen(const char *string);

/* The first and the last `part` bytes, which may overlap. Each becomes a load and a store. */
static inline void *copy_ends(char *to, const char *from, size_t size, size_t part)
{
    __builtin_memcpy(to, from, part);
    __builtin_memcpy(to + size - part, from + size - part, part);
    return to;
}

void *__wrap_memcpy(void *restrict to, const void *restrict from, size_t size)
{
    if (size > 64) return __real_memcpy(to, from, size);
    if (size >= 32) return copy_ends(to, from, size, 32);
    if (size >= 16) return copy_ends(to, from, size, 16);
    if (size >= 8) return copy_ends(to, from, size, 8);
    if (size >= 4) return copy_ends(to, from, size, 4);
    if (size >= 2) return copy_ends(to, from, size, 2);
    return size ? copy_ends(to, from, size, 1) : to;
}

size_t __wrap_strlen(const char *string)
{
#ifdef __SSE2__
    /* An aligned load stays in its page, so it may read past either end of the string. */
    unsigned before = (uintptr_t)string % sizeof(__m128i);
    for (const char *chunk = string - before;; chunk += sizeof(__m128i), before = 0) {
        __m128i nuls = _mm_cmpeq_epi8(_mm_load_si128((const __m128i *)chunk), _mm_setzero_si128());
        unsigned bits = (unsigned)_mm_movemask_epi8(nuls) >> before << before;
        if (bits) return (size_t)(chunk + __builtin_ctz(bits) - string);
    }
#else
    return __real_strlen(string);
#endif
}
