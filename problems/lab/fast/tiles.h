/* A board of any size as bitboards, to flood it 64 cells at a time: even the largest is flooded
 * quickly enough to score a witness after the search has been told to stop. */
#ifndef GRIDLAB_LAB_FAST_TILES_H
#define GRIDLAB_LAB_FAST_TILES_H

#include "contract/search.h"
#include "contract/solution.h"
#include "lab/fast/bitboard.h"

struct lab_tile {
    uint64_t empty, viruses;
    uint64_t infected; /* by the last flood; the viruses too */
    bool waiting;
};

struct lab_tiles {
    struct search *search;
    int32_t rows, columns; /* of cells */
    int32_t stride, count; /* of tiles, with a frame of solid ones */
    struct lab_tile *tiles;
    int32_t *waiting;
    int32_t empty_count;
    int32_t clean_count; /* after the last flood */
};

/* Loads the board and floods it. False for want of memory. */
bool lab_tiles_load(struct lab_tiles *tiles, const struct instance *instance,
                    struct search *search);
void lab_tiles_flood(struct lab_tiles *tiles);
/* Builds the witness's walls, adds spare ones until it has `walls`, and returns its score. */
int32_t lab_tiles_complete(struct lab_tiles *tiles, struct witness *witness, int32_t walls);

static inline int32_t lab_tile_index(const struct lab_tiles *tiles, gridlab_cell cell) {
    return (cell.row / BITBOARD_SIDE + 1) * tiles->stride + cell.column / BITBOARD_SIDE + 1;
}

static inline struct lab_tile *lab_tile_at(const struct lab_tiles *tiles, gridlab_cell cell) {
    return &tiles->tiles[lab_tile_index(tiles, cell)];
}

/* Where the first of some cells of a tile is on the board. */
static inline gridlab_cell lab_tile_place(const struct lab_tiles *tiles, int32_t index,
                                          uint64_t cells) {
    const gridlab_cell inside = bitboard_place(cells);
    return (gridlab_cell){(index / tiles->stride - 1) * BITBOARD_SIDE + inside.row,
                          (index % tiles->stride - 1) * BITBOARD_SIDE + inside.column};
}

static inline uint64_t lab_tile_bit(gridlab_cell cell) {
    return (uint64_t)1 << (cell.row % BITBOARD_SIDE * BITBOARD_SIDE + cell.column % BITBOARD_SIDE);
}

#endif
