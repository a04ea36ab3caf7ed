/* Rows of 64 bytes, and what is done to them at each vector level. */
#ifndef GRIDLAB_TEEN_SHARK_ROWS_H
#define GRIDLAB_TEEN_SHARK_ROWS_H

#include "base/cpu.h"

#include <stdbool.h>

#if CPU_X86
#include <immintrin.h>
#endif

enum { LANES = 64 };

struct row {
    _Alignas(LANES) uint8_t at[LANES];
};

/* What the compiler cannot vectorise by itself. */
struct row_tools {
    void (*gather)(const struct row *from, const struct row *lanes, struct row *to);
    uint64_t (*nonzero)(const struct row *row);
};

static ALWAYS_INLINE void gather(const struct row *from, const struct row *lanes, struct row *to) {
    for (int32_t lane = 0; lane < LANES; lane++) {
        to->at[lane] = from->at[lanes->at[lane]];
    }
}

static ALWAYS_INLINE uint64_t nonzero(const struct row *row) {
    uint64_t mask = 0;
    for (int32_t lane = 0; lane < LANES; lane++) {
        mask |= (uint64_t)(row->at[lane] != 0) << lane;
    }
    return mask;
}

#if CPU_X86
TARGET_AVX2 static ALWAYS_INLINE void gather_avx2(const struct row *from, const struct row *lanes,
                                                  struct row *to) {
    for (int32_t half = 0; half < 2; half++) {
        const __m256i wanted = ((const __m256i *)lanes->at)[half];
        __m256i bytes = _mm256_setzero_si256();
        for (int32_t quarter = 0; quarter < 4; quarter++) {
            /* A lane of another quarter gets an index from 0x80, for which a shuffle gives 0. */
            const __m256i index = _mm256_add_epi8(wanted ^ _mm256_set1_epi8((char)(16 * quarter)),
                                                  _mm256_set1_epi8(0x70));
            bytes |= _mm256_shuffle_epi8(
                _mm256_broadcastsi128_si256(((const __m128i *)from->at)[quarter]), index);
        }
        ((__m256i *)to->at)[half] = bytes;
    }
}

TARGET_AVX2 static ALWAYS_INLINE uint64_t nonzero_avx2(const struct row *row) {
    uint64_t zeros = 0;
    for (int32_t half = 0; half < 2; half++) {
        const __m256i is_zero =
            _mm256_cmpeq_epi8(((const __m256i *)row->at)[half], _mm256_setzero_si256());
        zeros |= (uint64_t)(uint32_t)_mm256_movemask_epi8(is_zero) << (32 * half);
    }
    return ~zeros;
}

TARGET_AVX512 static ALWAYS_INLINE void gather_avx512(const struct row *from,
                                                      const struct row *lanes, struct row *to) {
    _mm512_store_si512(to,
                       _mm512_permutexvar_epi8(_mm512_load_si512(lanes), _mm512_load_si512(from)));
}

TARGET_AVX512 static ALWAYS_INLINE uint64_t nonzero_avx512(const struct row *row) {
    return _mm512_test_epi8_mask(_mm512_load_si512(row), _mm512_load_si512(row));
}
#endif

/* These two have no branch, which would keep a loop over lanes from being vectorised. */
static ALWAYS_INLINE uint8_t only_if(bool condition, uint8_t value) {
    return (uint8_t)(-(uint8_t)condition & value);
}

static ALWAYS_INLINE uint8_t either(bool condition, uint8_t if_so, uint8_t if_not) {
    return if_not ^ only_if(condition, if_so ^ if_not);
}

#endif
