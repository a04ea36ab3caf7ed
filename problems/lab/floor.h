/* A laboratory's floor inside a frame of walls, so that no step needs a test for the edge.
 * A place is an index into the framed floor. */
#ifndef GRIDLAB_LAB_FLOOR_H
#define GRIDLAB_LAB_FLOOR_H

#include "contract/search.h"
#include "lab/cells.h"

enum { UP, DOWN, LEFT, RIGHT, SIDES, SIDES_AND_CORNERS = 8 };

struct floor {
    int32_t rows, columns, size;
    uint8_t *cells;
    int32_t step[SIDES_AND_CORNERS]; /* from a place to each neighbour */
    struct search *search;
    int32_t work; /* places visited since the search was last asked whether to stop */
    bool stopped;
};

struct places {
    int32_t *at;
    int32_t count;
};

/* These take their memory from the search's arena; check `failed` there. */
struct floor floor_lay(const struct instance *instance, struct search *search);
/* In reading order. */
struct places floor_list(const struct floor *floor, int32_t kind);

static inline int32_t floor_place(const struct floor *floor, gridlab_cell cell) {
    return (cell.row + 1) * floor->step[DOWN] + cell.column + 1;
}

static inline gridlab_cell floor_cell(const struct floor *floor, int32_t place) {
    return (gridlab_cell){place / floor->step[DOWN] - 1, place % floor->step[DOWN] - 1};
}

/* Notes some work, and now and then asks the search whether its time is up. */
static inline bool floor_out_of_time(struct floor *floor, int32_t work) {
    enum { WORK_BETWEEN_POLLS = 1 << 16 };
    floor->work += work;
    if (floor->work >= WORK_BETWEEN_POLLS) {
        floor->work = 0;
        floor->stopped = search_should_stop(floor->search);
    }
    return floor->stopped;
}

#endif
