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

struct lab_seeds {
    struct lab_seed *seeds;
    int32_t count;
    int32_t skipped; /* so many of the first are in no cluster that is sought */
};

/* Orders the seeds that are not skipped, and weighs their pieces. False for want of memory, or if
 * the search was stopped. */
bool lab_dissect(const struct lab_seeds *list, const struct lab_maze *maze, struct search *search);
/* The same for all the cells of the maze. */
bool lab_dissect_maze(struct lab_seeds *list, const struct lab_maze *maze, struct search *search);

#endif
