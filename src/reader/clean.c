#include "reader/clean.h"

#include "reader/kernels.h"

static struct range allowed(const struct row_shape *shape, int32_t field) {
    const struct field *at = &shape->fields->at[field];
    return shape->beyond_judge ? at->accepted : at->judge;
}

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool clean_line(struct clean_text *text, const struct row_shape *shape, int32_t *values) {
    const ptrdiff_t longest = shape->single_digits ? 1 : 10;
    const char *at = text->at;
    if (at >= text->end) {
        return false;
    }
    for (int32_t i = 0, field = 0; i < shape->width; i++) {
        if (i > 0 && *at != ' ') {
            return false;
        }
        while (*at == ' ') {
            at++;
        }
        const bool negative = *at == '-';
        at += negative;
        const char *const first = at;
        uint64_t magnitude = 0;
        for (; is_digit(*at); at++) {
            magnitude = magnitude * 10 + (uint64_t)(*at - '0');
        }
        const int64_t value = (int64_t)(negative ? -magnitude : magnitude);
        if (at == first || at - first > longest || !range_holds(allowed(shape, field), value)) {
            return false;
        }
        values[i] = (int32_t)value;
        field = field + 1 < shape->fields->count ? field + 1 : 0;
    }
    at = after_line_end(at);
    if (at) {
        text->at = at;
    }
    return at != NULL;
}

/* NULL where no kernel suits. They all take the first byte of a word for its lowest. */
static rows_kernel *choose_kernel(enum cpu_level cpu, const struct row_shape *shape) {
    const bool digits = shape->single_digits;
    const struct range range = allowed(shape, 0);
    if (__BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__ || shape->fields->count > (digits ? 1 : 2) ||
        (digits && (range.low < 0 || range.high > 9))) {
        return NULL;
    }
    switch (cpu) {
#if CPU_X86
    case CPU_AVX512:
        return digits ? clean_digits_avx512 : clean_numbers_avx512;
    case CPU_AVX2:
        return digits ? clean_digits_avx2 : clean_numbers_avx2;
#endif
    default:
        return digits ? clean_digits_portable : clean_numbers_portable;
    }
}

int32_t clean_rows(enum cpu_level cpu, struct clean_text *text, const struct row_shape *shape,
                   int32_t rows, int32_t *values) {
    rows_kernel *const kernel = choose_kernel(cpu, shape);
    struct row_bounds bounds = {.width = shape->width};
    for (int32_t i = 0; i < COUNT_OF(bounds.low); i++) {
        const struct range range = allowed(shape, i == 1 ? shape->fields->count - 1 : 0);
        bounds.low[i] = (uint32_t)range.low;
        bounds.span[i] = (uint32_t)range.high - (uint32_t)range.low;
    }
    for (int32_t row = 0;; row++) {
        if (kernel) {
            row += kernel(text, &bounds, rows - row, values + row * shape->width);
        }
        if (row == rows || !clean_line(text, shape, values + row * shape->width)) {
            return row;
        }
    }
}
