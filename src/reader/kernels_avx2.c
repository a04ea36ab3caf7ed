#include "reader/kernels.h"

#if CPU_X86
#include <immintrin.h>

TARGET_AVX2 static ALWAYS_INLINE __m256i load(const void *from) {
    return _mm256_loadu_si256(from);
}

/* Sixteen cells, each a digit and a space. Returns by how much each is out of bounds. */
TARGET_AVX2 static ALWAYS_INLINE __m256i widen_digits(const char *text, __m256i wanted,
                                                      const struct row_bounds *bounds,
                                                      int32_t *values) {
    const __m256i cells =
        _mm256_and_si256(_mm256_sub_epi8(load(text), _mm256_set1_epi16(DIGIT_AND_SPACE)), wanted);
    _mm256_storeu_si256((void *)values, _mm256_cvtepu16_epi32(_mm256_castsi256_si128(cells)));
    _mm256_storeu_si256((void *)(values + 8),
                        _mm256_cvtepu16_epi32(_mm256_extracti128_si256(cells, 1)));
    const __m256i low = _mm256_and_si256(_mm256_set1_epi16((int16_t)bounds->low[0]), wanted);
    return _mm256_subs_epu16(_mm256_sub_epi16(cells, low),
                             _mm256_set1_epi16((int16_t)bounds->span[0]));
}

TARGET_AVX2 static ALWAYS_INLINE const char *
digit_row(const char *text, const struct row_bounds *bounds, int32_t *values) {
    const int32_t size = 2 * bounds->width - 1;
    const __m256i places = _mm256_setr_epi64x(0x0706050403020100, 0x0F0E0D0C0B0A0908,
                                              0x1716151413121110, 0x1F1E1D1C1B1A1918);
    const __m256i last = _mm256_cmpgt_epi8(_mm256_set1_epi8((char)(size % 32)), places);
    __m256i wrong = _mm256_setzero_si256();
    const char *at = text;
    for (int32_t whole = size / 32; whole > 0; whole--, at += 32, values += 16) {
        wrong = _mm256_or_si256(wrong, widen_digits(at, _mm256_set1_epi8(-1), bounds, values));
    }
    wrong = _mm256_or_si256(wrong, widen_digits(at, last, bounds, values));
    return _mm256_testz_si256(wrong, wrong) ? text + size : NULL;
}

TARGET_AVX2 int32_t clean_digits_avx2(struct clean_text *text, const struct row_bounds *bounds,
                                      int32_t rows, int32_t *values) {
    return run_kernel(digit_row, text, *bounds, rows, values);
}

TARGET_AVX2 static ALWAYS_INLINE struct block classify(const char *block) {
    uint64_t digits = 0;
    uint64_t spaces = 0;
    for (int32_t i = 0; i < 64; i += 32) {
        const __m256i bytes = load(block + i);
        /* Moves the digits to the top of the signed range, where one comparison finds them. */
        const __m256i moved = _mm256_add_epi8(bytes, _mm256_set1_epi8(INT8_MAX - '9'));
        const __m256i digit = _mm256_cmpgt_epi8(moved, _mm256_set1_epi8(INT8_MAX - 10));
        const __m256i space = _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(' '));
        digits |= (uint64_t)(uint32_t)_mm256_movemask_epi8(digit) << i;
        spaces |= (uint64_t)(uint32_t)_mm256_movemask_epi8(space) << i;
    }
    return find_numbers(digits, spaces);
}

/* The number that each lane's four bytes end with. */
TARGET_AVX2 static ALWAYS_INLINE __m256i word_values(__m256i words) {
    __m256i before = _mm256_cmpgt_epi8(_mm256_set1_epi8('0'), words);
    before = _mm256_or_si256(before, _mm256_srli_epi32(before, 8));
    before = _mm256_or_si256(before, _mm256_srli_epi32(before, 16));
    const __m256i digits = _mm256_subs_epu8(words, _mm256_or_si256(before, _mm256_set1_epi8('0')));
    const __m256i pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 | 1 << 8));
    return _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 | 1 << 16));
}

TARGET_AVX2 static ALWAYS_INLINE const char *
number_row(const char *text, const struct row_bounds *bounds, int32_t *values) {
    const char *stop = gather_row(classify, text, bounds->width, values);
    if (!stop) {
        return NULL;
    }
    const __m256i low = _mm256_broadcastq_epi64(_mm_loadl_epi64((const void *)bounds->low));
    const __m256i span = _mm256_broadcastq_epi64(_mm_loadl_epi64((const void *)bounds->span));
    const __m256i places = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    __m256i highest = span;
    for (int32_t left = bounds->width; left > 0; left -= 8, values += 8) {
        const __m256i numbers = word_values(load(values));
        const __m256i wanted = _mm256_cmpgt_epi32(_mm256_set1_epi32(left), places);
        _mm256_storeu_si256((void *)values, numbers);
        highest =
            _mm256_max_epu32(highest, _mm256_and_si256(_mm256_sub_epi32(numbers, low), wanted));
    }
    return _mm256_movemask_epi8(_mm256_cmpeq_epi32(highest, span)) == -1 ? stop : NULL;
}

TARGET_AVX2 int32_t clean_numbers_avx2(struct clean_text *text, const struct row_bounds *bounds,
                                       int32_t rows, int32_t *values) {
    return run_kernel(number_row, text, *bounds, rows, values);
}
#endif
