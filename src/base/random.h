/* Seeded numbers that are the same on every machine (SplitMix64, by Steele, Lea and Flood).
 * Draw once a statement: C leaves the order of a call's arguments to the compiler. */
#ifndef GRIDLAB_BASE_RANDOM_H
#define GRIDLAB_BASE_RANDOM_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

struct random {
    uint64_t state; /* the seed */
};

/* Scrambles a word; also serves as a hash. */
static inline uint64_t random_mix(uint64_t word) {
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9U;
    word = (word ^ (word >> 27)) * 0x94D049BB133111EBU;
    return word ^ (word >> 31);
}

static inline uint64_t random_next(struct random *random) {
    return random_mix(random->state += 0x9E3779B97F4A7C15U);
}

/* From `low` to `high`, both included. */
static inline int32_t random_between(struct random *random, int32_t low, int32_t high) {
    assert(low <= high);
    const uint64_t span = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)(random_next(random) % span));
}

static inline bool random_percent(struct random *random, int32_t percent) {
    return random_between(random, 0, 99) < percent;
}

static inline void random_shuffle(struct random *random, int32_t *values, int32_t count) {
    for (int32_t last = count - 1; last > 0; last--) {
        const int32_t other = random_between(random, 0, last);
        const int32_t kept = values[last];
        values[last] = values[other];
        values[other] = kept;
    }
}

#endif
