/* A set of connected cells with its sum, and a quick way to a heavy one. */
#ifndef GRIDLAB_TETROMINO_PIECE_H
#define GRIDLAB_TETROMINO_PIECE_H

#include "contract/instance.h"

enum { PIECE_MAX = 32, SIDE_COUNT = 4 };

struct piece {
    int64_t sum;
    int32_t size;
    gridlab_cell cells[PIECE_MAX];
};

static inline gridlab_cell cell_beside(gridlab_cell cell, int32_t side) {
    static const gridlab_cell steps[SIDE_COUNT] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    return (gridlab_cell){cell.row + steps[side].row, cell.column + steps[side].column};
}

/* Grows a piece of the full size from `start`, always by the heaviest cell beside it. */
struct piece tetromino_greedy_piece(const struct instance *instance, gridlab_cell start);

#endif
