#include "lab/cells.h"

#if CPU_X86
#include <immintrin.h>
#endif

static int32_t count_portable(const int32_t *cells, int32_t count, int32_t kind) {
    int32_t found = 0;
    for (int32_t i = 0; i < count; i++) {
        found += cells[i] == kind;
    }
    return found;
}

#if CPU_X86
/* Narrows 32 cells to bytes, out of order, so that one comparison serves them all. */
TARGET_AVX2 static int32_t count_avx2(const int32_t *cells, int32_t count, int32_t kind) {
    const __m256i wanted = _mm256_set1_epi8((char)kind);
    int32_t found = 0;
    int32_t done = 0;
    for (; done + 32 <= count; done += 32) {
        const __m256i *block = (const __m256i *)(cells + done);
        const __m256i bytes = _mm256_packs_epi16(
            _mm256_packs_epi32(_mm256_loadu_si256(block), _mm256_loadu_si256(block + 1)),
            _mm256_packs_epi32(_mm256_loadu_si256(block + 2), _mm256_loadu_si256(block + 3)));
        found += _mm_popcnt_u32((uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, wanted)));
    }
    return found + count_portable(cells + done, count - done, kind);
}
#endif

int32_t lab_count(const struct instance *instance, int32_t kind, enum cpu_level cpu) {
#if CPU_X86
    if (cpu >= CPU_AVX2) {
        return count_avx2(instance->values, instance_cells(instance), kind);
    }
#else
    (void)cpu;
#endif
    return count_portable(instance->values, instance_cells(instance), kind);
}

int32_t lab_find(const struct instance *instance, int32_t kind, int32_t before) {
    for (int32_t i = 0; i < instance_cells(instance); i++) {
        if (instance->values[i] == kind && before-- == 0) {
            return i;
        }
    }
    return -1;
}
