/* Small arithmetic that C lacks. */
#ifndef GRIDLAB_BASE_NUMBERS_H
#define GRIDLAB_BASE_NUMBERS_H

#include <stdbool.h>
#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

/* Both ends included. */
struct range {
    int32_t low, high;
};

static inline bool range_holds(struct range range, int64_t value) {
    return range.low <= value && value <= range.high;
}

static inline int32_t min32(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int64_t min64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

#endif
