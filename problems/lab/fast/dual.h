/* The planar dual of the maze. Its *nodes* are the corners of cells, with all the corners of old
 * walls that touch, even diagonally, taken as one. A new wall leads from any of its corners to any
 * other, so the outline of a cluster is a closed walk with one step for each wall on it.
 *
 * One row, the *base line*, serves as the outside of the plane: no walk may cross it. Every cell
 * sends its weight there along a spanning forest, so a walk encloses exactly the weight that flows
 * out across it. */
#ifndef GRIDLAB_LAB_FAST_DUAL_H
#define GRIDLAB_LAB_FAST_DUAL_H

#include "lab/fast/maze.h"

/* A node's id is its size class above the number of its first corner, so ids rank nodes by size. */
enum { LAB_CLASS_SHIFT = 25 };
/* A node of a class below this has that many corners. No walk through such nodes alone has a wall
 * that stands for more than its own cell. */
enum { LAB_CLASS_LARGE = 9 };

/* A cell, and its top left corner, which has the same number. */
struct lab_corner {
    int32_t node;
    int32_t next;        /* another corner of the node that touches a wallable cell, or 0 */
    int32_t east, south; /* the weight that flows out of the cell that way, less what flows in */
};

struct lab_dual {
    const struct lab_maze *maze;
    gridlab_cell base; /* a virus on the base line */
    struct lab_corner *corners;
    uint8_t *wallable;
    int32_t *nodes; /* all but the single corners */
    int32_t node_count;
};

/* False for want of memory, or if the search was stopped. */
bool lab_dual_build(struct lab_dual *dual, const struct lab_maze *maze, struct search *search);

static inline int32_t lab_node_class(int32_t node) {
    return node >> LAB_CLASS_SHIFT;
}

static inline int32_t lab_node_corner(int32_t node) {
    return node & ((1 << LAB_CLASS_SHIFT) - 1);
}

/* Clockwise from the top left, so that side `which` of a cell runs from this corner to the next. */
static inline int32_t lab_corner_of(const struct lab_dual *dual, int32_t cell, int32_t which) {
    which %= LAB_SIDES;
    return cell + (which == 1 || which == 2) + (which >= 2 ? dual->maze->stride : 0);
}

static inline int32_t lab_outflow(const struct lab_dual *dual, int32_t cell, int32_t side) {
    const struct lab_corner *at = &dual->corners[cell];
    side %= LAB_SIDES;
    return side == 0   ? -at[-dual->maze->stride].south
           : side == 1 ? at->east
           : side == 2 ? at->south
                       : -at[-1].east;
}

/* The weight of the *pocket* behind a side of a cell: a part of the maze with no other way in. */
static inline int32_t lab_pocket(const struct lab_dual *dual, int32_t cell, int32_t side) {
    const int32_t inflow = -lab_outflow(dual, cell, side);
    const bool closed = dual->corners[lab_corner_of(dual, cell, side)].node ==
                        dual->corners[lab_corner_of(dual, cell, side + 1)].node;
    return closed && inflow > 0 ? inflow : 0;
}

#endif
