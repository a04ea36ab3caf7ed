#include "reader/kernels.h"

#if CPU_X86
#include <immintrin.h>

/* Up to 32 cells, each a digit and a space, in `size` bytes. Returns those out of bounds. */
TARGET_AVX512 static ALWAYS_INLINE uint32_t widen_digits(const char *text, uint32_t size,
                                                         const struct row_bounds *bounds,
                                                         int32_t *values) {
    const __m512i cells = _mm512_maskz_sub_epi8(
        _bzhi_u64(UINT64_MAX, size), _mm512_loadu_si512(text), _mm512_set1_epi16(DIGIT_AND_SPACE));
    _mm512_storeu_si512(values, _mm512_cvtepu16_epi32(_mm512_castsi512_si256(cells)));
    if (size > 32) {
        _mm512_storeu_si512(values + 16,
                            _mm512_cvtepu16_epi32(_mm512_extracti64x4_epi64(cells, 1)));
    }
    const __m512i offsets = _mm512_sub_epi16(cells, _mm512_set1_epi16((int16_t)bounds->low[0]));
    return _mm512_mask_cmpgt_epu16_mask(_bzhi_u32(UINT32_MAX, (size + 1) / 2), offsets,
                                        _mm512_set1_epi16((int16_t)bounds->span[0]));
}

TARGET_AVX512 static ALWAYS_INLINE const char *
digit_row(const char *text, const struct row_bounds *bounds, int32_t *values) {
    const uint32_t size = 2 * (uint32_t)bounds->width - 1;
    uint32_t wrong = 0;
    const char *at = text;
    for (uint32_t whole = size / 64; whole > 0; whole--, at += 64, values += 32) {
        wrong |= widen_digits(at, 64, bounds, values);
    }
    wrong |= widen_digits(at, size % 64, bounds, values);
    return wrong ? NULL : text + size;
}

TARGET_AVX512 int32_t clean_digits_avx512(struct clean_text *text, const struct row_bounds *bounds,
                                          int32_t rows, int32_t *values) {
    return run_kernel(digit_row, text, *bounds, rows, values);
}

TARGET_AVX512 static ALWAYS_INLINE __m512i byte_places(void) {
    return _mm512_setr_epi64(0x0706050403020100, 0x0F0E0D0C0B0A0908, 0x1716151413121110,
                             0x1F1E1D1C1B1A1918, 0x2726252423222120, 0x2F2E2D2C2B2A2928,
                             0x3736353433323130, 0x3F3E3D3C3B3A3938);
}

/* Sixteen numbers of a block, from number `first` on. In `digits`, any other byte is 0x80. */
TARGET_AVX512 static ALWAYS_INLINE __m512i sixteen_numbers(__m512i digits, __m512i ends,
                                                           int32_t first) {
    const __m512i lanes = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const __m512i owners =
        _mm512_mullo_epi32(_mm512_add_epi32(lanes, _mm512_set1_epi32(first)), _mm512_set1_epi8(1));
    const __m512i places =
        _mm512_sub_epi8(_mm512_permutexvar_epi8(owners, ends), _mm512_set1_epi32(0x01020304));
    const __m512i words = _mm512_permutexvar_epi8(places, digits);
    __m512i before = _mm512_and_si512(words, _mm512_set1_epi8(INT8_MIN));
    before = _mm512_or_si512(before, _mm512_srli_epi32(before, 8));
    before = _mm512_or_si512(before, _mm512_srli_epi32(before, 16));
    const __m512i pairs =
        _mm512_maddubs_epi16(_mm512_subs_epu8(words, before), _mm512_set1_epi16(10 | 1 << 8));
    return _mm512_madd_epi16(pairs, _mm512_set1_epi32(100 | 1 << 16));
}

/* Returns where the row stops, or NULL unless it has `width` short numbers. */
TARGET_AVX512 static ALWAYS_INLINE const char *convert_row(const char *text, int32_t width,
                                                           int32_t *values) {
    const int32_t *const full = values + width;
    for (const char *at = text - BLOCK_OVERLAP;; at += BLOCK_STRIDE) {
        const __m512i bytes = _mm512_loadu_si512(at);
        const __m512i offsets = _mm512_sub_epi8(bytes, _mm512_set1_epi8('0'));
        const uint64_t is_digit = _mm512_cmplt_epu8_mask(offsets, _mm512_set1_epi8(10));
        const struct block block =
            find_numbers(is_digit, _mm512_cmpeq_epi8_mask(bytes, _mm512_set1_epi8(' ')));
        const __m512i digits = _mm512_mask_mov_epi8(_mm512_set1_epi8(INT8_MIN), is_digit, offsets);
        const __m512i ends = _mm512_maskz_compress_epi8(block.ends, byte_places());
        const int32_t found = __builtin_popcountll(block.ends);
        _mm512_storeu_si512(values, sixteen_numbers(digits, ends, 0));
        if (__builtin_expect(found > 16, 0)) {
            _mm512_storeu_si512(values + 16, sixteen_numbers(digits, ends, 16));
        }
        values += found;
        if (block.too_long || values > full) {
            return NULL;
        }
        if (block.stops) {
            return values == full ? at + __builtin_ctzll(block.stops) : NULL;
        }
    }
}

TARGET_AVX512 static ALWAYS_INLINE const char *
number_row(const char *text, const struct row_bounds *bounds, int32_t *values) {
    const char *stop = convert_row(text, bounds->width, values);
    if (!stop) {
        return NULL;
    }
    const __m512i low = _mm512_broadcastq_epi64(_mm_loadl_epi64((const void *)bounds->low));
    const __m512i span = _mm512_broadcastq_epi64(_mm_loadl_epi64((const void *)bounds->span));
    __m512i highest = span;
    int32_t left = bounds->width;
    for (; left > 16; left -= 16, values += 16) {
        highest = _mm512_max_epu32(highest, _mm512_sub_epi32(_mm512_loadu_si512(values), low));
    }
    highest = _mm512_mask_max_epu32(highest, (uint16_t)_bzhi_u32(UINT32_MAX, (uint32_t)left),
                                    highest, _mm512_sub_epi32(_mm512_loadu_si512(values), low));
    return _mm512_cmpneq_epu32_mask(highest, span) ? NULL : stop;
}

TARGET_AVX512 int32_t clean_numbers_avx512(struct clean_text *text, const struct row_bounds *bounds,
                                           int32_t rows, int32_t *values) {
    return run_kernel(number_row, text, *bounds, rows, values);
}
#endif
