/* The rooms that walls divide a board into, which say why it cannot be filled. */
#ifndef GRIDLAB_LAB3_ROOMS_H
#define GRIDLAB_LAB3_ROOMS_H

#include "lab3/rules.h"

struct rooms {
    int32_t to_fill;         /* rooms with a cell that must be reached */
    int32_t virusless;       /* those of them that hold no virus */
    int32_t virusless_place; /* a place in the first of those */
};

/* Makes active the `count` viruses that leave the fewest cells unreached: one in each of the
 * largest rooms. It overwrites the arrival times. False if memory ran out. */
bool lab3_choose_by_rooms(struct outbreak *outbreak, int32_t count, struct rooms *rooms);

#endif
