/* The mistakes that come down to which placements a program gets to see. */
#ifndef GRIDLAB_TETROMINO_BLIND_SPOTS_H
#define GRIDLAB_TETROMINO_BLIND_SPOTS_H

#include "tetromino/mistakes.h"

/* no-mirrors: which half of the L's orientations is lacking, and which half of the S's. */
enum half { HALF_MIRRORED, HALF_AS_WRITTEN, HALF_NONE, HALVES };
enum { NO_MIRRORS_VARIANTS = HALVES * HALVES - 1 };

static inline enum half lacking_half(int32_t variant, enum shape shape) {
    return (enum half)(shape == SHAPE_L ? variant / HALVES : variant % HALVES);
}

/* edge-missed: a variant is `what * EDGE_SETS + edges`. */
enum edge_set { BOTTOM, RIGHT, BOTTOM_AND_RIGHT, TOP, LEFT, TOP_AND_LEFT, ALL_EDGES, EDGE_SETS };
enum kept_off {
    OFF_EVERY_PIECE,
    OFF_ORIENTATION,                            /* plus the orientation */
    OFF_SHAPE = OFF_ORIENTATION + ORIENTATIONS, /* plus the shape; the O is one orientation */
    OFF_PATHS = OFF_SHAPE + SHAPE_O,
    OFF_T_CENTRE,
    OFF_START,      /* of a path, or the centre of a T */
    OFF_FIRST_CELL, /* in reading order, from which a table of offsets is measured */
    OFF_STEPS,      /* a search may start on the edge, but never steps onto it */
    OFF_STEPS_OF_PATHS,
    OFF_STEPS_WITH_FORK,
    OFF_WINDOW, /* every shape gets the 4x4 of room that only the I needs; bottom and right only */
};
enum { EDGE_MISSED_VARIANTS = OFF_WINDOW * EDGE_SETS + BOTTOM_AND_RIGHT + 1 };

/* negative-index-wraps: a search's variant is `what * AXES + axes`. After these come the tables of
 * offsets, which differ in the cell that each orientation is measured from. */
enum axes { BOTH_AXES, ROWS_ONLY, COLUMNS_ONLY, AXES };
enum { WRAP_EVERY_PIECE, WRAP_T, WRAP_PATHS, WRAP_WITH_FORK, WRAP_TABLE };
enum { NOTCHED = 6, TABLES = 2 << NOTCHED, WRAPS_VARIANTS = WRAP_TABLE * AXES + TABLES };

/* Forking is a sound way to make the T, but it changes what several mistakes lead to. */
bool tetromino_forks(const struct rulebook *rules);

/* Whether a program never scores this piece, whose first cell is the start of its path or the
 * centre of its T. Cells may have negative coordinates. */
bool tetromino_overlooks(const struct rulebook *rules, const struct instance *board,
                         const struct piece *piece);

#endif
