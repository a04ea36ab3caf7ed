/* The tokenizers for any processor: eight bytes to a word, and loops that compilers vectorize. */
#include "reader/kernels.h"

static ALWAYS_INLINE const char *
digit_row(const char *restrict text, const struct row_bounds *bounds, int32_t *restrict values) {
    const int32_t last = bounds->width - 1;
    const uint16_t low = (uint16_t)bounds->low[0];
    const uint16_t span = (uint16_t)bounds->span[0];
    uint16_t wrong = 0;
    for (int32_t i = 0; i < last; i++) {
        uint16_t pair = 0;
        memcpy(&pair, text + 2 * i, sizeof pair);
        const uint16_t value = (uint16_t)(pair - DIGIT_AND_SPACE);
        wrong |= (uint16_t)(value - low) > span;
        values[i] = value;
    }
    values[last] = text[2 * last] - '0';
    return wrong || (uint32_t)values[last] - low > span ? NULL : text + 2 * last + 1;
}

int32_t clean_digits_portable(struct clean_text *text, const struct row_bounds *bounds,
                              int32_t rows, int32_t *values) {
    return run_kernel(digit_row, text, *bounds, rows, values);
}

/* A bit for each of the word's bytes that is from `first` to `first` + `count` - 1, where `first`
 * has only bits that `count` - 1 lacks. */
static ALWAYS_INLINE uint64_t bytes_among(uint64_t word, uint8_t first, uint8_t count) {
    const uint64_t each = 0x0101010101010101U;
    const uint64_t offsets = word ^ each * first;
    const uint64_t beyond = ((offsets & each * 0x7F) + each * (0x80U - count)) | offsets;
    return (~beyond & each * 0x80) * 0x0002040810204081U >> 56;
}

static ALWAYS_INLINE struct block classify(const char *block) {
    uint64_t digits = 0;
    uint64_t spaces = 0;
    for (int32_t i = 0; i < 64; i += 8) {
        uint64_t word = 0;
        memcpy(&word, block + i, sizeof word);
        digits |= bytes_among(word, '0', 10) << i;
        spaces |= bytes_among(word, ' ', 1) << i;
    }
    return find_numbers(digits, spaces);
}

/* The number that a word ends with. Before it may stand a space or a line end, which lack bit 4. */
static ALWAYS_INLINE uint32_t word_value(uint32_t word) {
    uint32_t before = ~word & 0x10101010;
    before |= before >> 8;
    before |= before >> 16;
    const uint32_t digits = word & 0x0F0F0F0F & ~(before - (before >> 4));
    const uint32_t pairs = (digits * 10 + (digits >> 8)) & 0x00FF00FF;
    return (pairs & 0xFF) * 100 + (pairs >> 16);
}

static ALWAYS_INLINE const char *number_row(const char *text, const struct row_bounds *bounds,
                                            int32_t *values) {
    const char *stop = gather_row(classify, text, bounds->width, values);
    if (!stop) {
        return NULL;
    }
    uint32_t wrong = 0;
    for (int32_t i = 0; i < bounds->width; i++) {
        const uint32_t value = word_value((uint32_t)values[i]);
        const uint32_t low = i & 1 ? bounds->low[1] : bounds->low[0];
        const uint32_t span = i & 1 ? bounds->span[1] : bounds->span[0];
        wrong |= value - low > span;
        values[i] = (int32_t)value;
    }
    return wrong ? NULL : stop;
}

int32_t clean_numbers_portable(struct clean_text *text, const struct row_bounds *bounds,
                               int32_t rows, int32_t *values) {
    return run_kernel(number_row, text, *bounds, rows, values);
}
