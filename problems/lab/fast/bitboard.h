/* A square of 8 by 8 cells as one word: bit 8 * row + column. */
#ifndef GRIDLAB_LAB_FAST_BITBOARD_H
#define GRIDLAB_LAB_FAST_BITBOARD_H

#include "base/cpu.h"
#include "contract/instance.h"

enum { BITBOARD_SIDE = 8 };

static const uint64_t BITBOARD_LEFT_COLUMN = 0x0101010101010101U;
static const uint64_t BITBOARD_RIGHT_COLUMN = 0x8080808080808080U;

struct bitboard_square {
    uint64_t empty, viruses;
};

static ALWAYS_INLINE uint64_t bitboard_left(uint64_t cells) {
    return (cells >> 1) & ~BITBOARD_RIGHT_COLUMN;
}

static ALWAYS_INLINE uint64_t bitboard_right(uint64_t cells) {
    return (cells << 1) & ~BITBOARD_LEFT_COLUMN;
}

static ALWAYS_INLINE uint64_t bitboard_up(uint64_t cells) {
    return cells >> BITBOARD_SIDE;
}

static ALWAYS_INLINE uint64_t bitboard_down(uint64_t cells) {
    return cells << BITBOARD_SIDE;
}

static ALWAYS_INLINE uint64_t bitboard_beside(uint64_t cells) {
    return bitboard_left(cells) | bitboard_right(cells) | bitboard_up(cells) | bitboard_down(cells);
}

/* The cells of the next square on each side that are beside some of `cells`. */
static inline uint64_t bitboard_into_upper(uint64_t cells) {
    return cells << (BITBOARD_SIDE * (BITBOARD_SIDE - 1));
}

static inline uint64_t bitboard_into_lower(uint64_t cells) {
    return cells >> (BITBOARD_SIDE * (BITBOARD_SIDE - 1));
}

static inline uint64_t bitboard_into_left(uint64_t cells) {
    return (cells & BITBOARD_LEFT_COLUMN) << (BITBOARD_SIDE - 1);
}

static inline uint64_t bitboard_into_right(uint64_t cells) {
    return (cells & BITBOARD_RIGHT_COLUMN) >> (BITBOARD_SIDE - 1);
}

static ALWAYS_INLINE int32_t bitboard_count(uint64_t cells) {
    return __builtin_popcountll(cells);
}

static ALWAYS_INLINE uint64_t bitboard_first(uint64_t cells) {
    return cells & -cells;
}

/* Where the first of `cells` is; there must be one. */
static ALWAYS_INLINE gridlab_cell bitboard_place(uint64_t cells) {
    const int32_t bit = __builtin_ctzll(cells);
    return (gridlab_cell){bit / BITBOARD_SIDE, bit % BITBOARD_SIDE};
}

/* `from`, and whatever it reaches through `open`. */
static ALWAYS_INLINE uint64_t bitboard_flood(uint64_t from, uint64_t open) {
    for (uint64_t before = 0; from != before;) {
        before = from;
        from |= bitboard_beside(from) & open;
    }
    return from;
}

/* The square whose top left cell is `corner`. Cells off the board count as walls. */
struct bitboard_square lab_bitboard_load(const struct instance *instance, gridlab_cell corner,
                                         enum cpu_level cpu);

#endif
