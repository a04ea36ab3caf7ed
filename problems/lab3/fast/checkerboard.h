/* A small board as bits, split by the colours of a chessboard. Every neighbour has the other
 * colour, so each second of a spread from one cell touches only half of the bits. */
#ifndef GRIDLAB_LAB3_CHECKERBOARD_H
#define GRIDLAB_LAB3_CHECKERBOARD_H

#include "base/cpu.h"
#include "contract/instance.h"

enum {
    COLOURS = 2,
    BANDS = 8,
    BAND_LANES = 8,
    /* The last row stays closed, so that the lanes may wrap round. */
    CHECKERBOARD_SIDE_MAX = BANDS * BAND_LANES - 1,
    CHECKERBOARD_VIRUSES_MAX = 10,
};

typedef uint32_t band __attribute__((vector_size(BAND_LANES * sizeof(uint32_t))));

/* The cells of one colour: (row, column) is bit column / 2 in lane row / BANDS of band row % BANDS.
 * The rows above and below a band's rows are thus the bands beside it. */
struct shade {
    band bands[BANDS];
};

struct cell_set {
    struct shade shades[COLOURS];
};

struct checkerboard {
    struct cell_set open;    /* all but the walls */
    struct cell_set targets; /* what must be filled */
    int32_t virus_count;
    gridlab_cell viruses[CHECKERBOARD_VIRUSES_MAX];
};

static inline int32_t cell_colour(gridlab_cell cell) {
    return (cell.row + cell.column) & 1;
}

static inline void cell_set_add(struct cell_set *set, gridlab_cell cell) {
    const uint32_t row = (uint32_t)cell.row;
    set->shades[cell_colour(cell)].bands[row % BANDS][row / BANDS] |= 1U << (cell.column >> 1);
}

/* False if the board is too large or has too many viruses. */
bool checkerboard_pack(const struct instance *instance, bool spots_must_be_filled,
                       enum cpu_level cpu, struct checkerboard *board);

#endif
