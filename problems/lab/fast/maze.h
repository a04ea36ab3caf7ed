/* The part of a large board that the viruses reach, as the searches see it.
 *
 * A cell is *saved* if it is not infected in the end: it is clean, or it holds a new wall. Every
 * choice has the same number of walls, so the best one is the one that saves the most. */
#ifndef GRIDLAB_LAB_FAST_MAZE_H
#define GRIDLAB_LAB_FAST_MAZE_H

#include "lab/fast/tiles.h"

enum { LAB_WALLS_MAX = 32, LAB_SIDES = 4 };

/* What is known of a cell. The maze itself uses the first four. */
enum lab_state {
    LAB_SOLID,    /* an old wall, or a cell that is no part of the maze */
    LAB_OPEN,     /* nothing is known */
    LAB_EXPOSED,  /* not clean: a wall or infected. In the maze, the cells beside a virus */
    LAB_INFECTED, /* in the maze, the viruses */
    LAB_WALLED,
    LAB_CLEAN,
};

/* Cells are numbered in reading order, inside a solid frame. */
struct lab_maze {
    const struct lab_tiles *tiles; /* the board; NULL if the maze is only a part of it */
    int32_t stride, size;
    int32_t steps[LAB_SIDES + 1]; /* from a cell to its neighbours, clockwise from above, then 0 */
    uint8_t *states;
    int32_t *weights; /* the empty cells that a cell stands for: itself and its dead ends */
    int32_t total_weight;
    int32_t exposed_count;
};

/* False for want of memory, or if the search was stopped. */
bool lab_maze_build(struct lab_maze *maze, const struct lab_tiles *tiles);

static inline gridlab_cell lab_maze_place(const struct lab_maze *maze, int32_t cell) {
    return (gridlab_cell){cell / maze->stride - 1, cell % maze->stride - 1};
}

static inline int32_t lab_maze_cell(const struct lab_maze *maze, gridlab_cell place) {
    return (place.row + 1) * maze->stride + place.column + 1;
}

/* Polls the search on every so many rounds of a loop whose rounds are short. */
static inline bool lab_stops_at(struct search *search, int32_t round) {
    enum { ROUNDS_A_POLL = 1 << 14 };
    return round % ROUNDS_A_POLL == ROUNDS_A_POLL - 1 && search_should_stop(search);
}

#endif
