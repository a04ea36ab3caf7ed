/* The mistakes that people make in this problem, and the variants of each. */
#ifndef GRIDLAB_TETROMINO_MISTAKES_H
#define GRIDLAB_TETROMINO_MISTAKES_H

#include "contract/mistake.h"
#include "tetromino/shapes.h"

enum tetromino_mistake {
    NO_T,
    FIVE_CELLS,
    NO_MIRRORS,
    SHAPE_MISSING, /* its variant is the orientation */
    EDGE_MISSED,
    NEGATIVE_INDEX_WRAPS,
    THREE_CELLS,
    CELL_COUNTED_TWICE,
    START_STAYS_VISITED,
    RIGHT_AND_DOWN_ONLY,
    SIDES_CONFUSED,
    TETROMINO_MISTAKES,
};

/* A program that forks makes its T inside the walk: at the second cell it takes a neighbour and
 * stays where it is. */
enum { T_APART, T_BY_FORK, T_VARIANTS }; /* of three-cells and right-and-down-only */
enum { FIVE_IN_A_PATH, FIVE_WITH_FORK, FIVE_OF_ANY_SHAPE, FIVE_CELLS_VARIANTS };
enum { START_UNMARKED, START_UNMARKED_WITH_FORK, NOTHING_MARKED, COUNTED_TWICE_VARIANTS };
enum { READ_SWAPPED, BOUNDS_SWAPPED, N_FOR_BOTH, M_FOR_BOTH, SIDES_CONFUSED_VARIANTS };

extern const struct mistake tetromino_mistakes[TETROMINO_MISTAKES];

static inline bool errs_as(const struct rulebook *rules, enum tetromino_mistake mistake,
                           int32_t variant) {
    return makes(rules, (int32_t)mistake) && rules->variant[mistake] == variant;
}

#endif
