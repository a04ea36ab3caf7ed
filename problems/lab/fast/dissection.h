/* An order of the maze's cells in which the first few cut it into small pieces.
 *
 * Each connected set of cells is sought from its first cell in this order, its *seed*, and so lies
 * in the piece that holds the seed once the earlier cells are gone. Any order would be exact; a
 * good one leaves few seeds with a piece large enough to matter. */
#ifndef GRIDLAB_LAB_FAST_DISSECTION_H
#define GRIDLAB_LAB_FAST_DISSECTION_H

#include "lab/fast/maze.h"

struct lab_seed {
    int32_t cell;
    int32_t piece_weight;
};

struct lab_dissection {
    struct lab_seed *seeds;
    int32_t count;
};

/* False for want of memory, or if the search was stopped. */
bool lab_dissect(struct lab_dissection *dissection, const struct lab_maze *maze,
                 struct search *search);

#endif
