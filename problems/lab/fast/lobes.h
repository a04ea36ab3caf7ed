/* How much a plan can save, given one lobe of it.
 *
 * The outline of a cluster passes a wall twice where rooms on opposite sides share it. Cut there,
 * it falls into *lobes*: closed walks that hang together as a tree. A pocket counts with its wall,
 * not as a lobe, so a lobe that shares a wall has at least two. */
#ifndef GRIDLAB_LAB_FAST_LOBES_H
#define GRIDLAB_LAB_FAST_LOBES_H

#include "lab/fast/loops.h"
#include "lab/fast/separators.h"

/* The most that the rest of a plan saves, by the number of walls on the lobe. */
struct lab_lobes {
    int32_t budget;
    int32_t one_wall_fewer; /* the optimum of the budget before this one */
    struct lab_by_length rest;
    struct lab_by_length rest_if_all_shared; /* LAB_NO_WALK where the walls are too few for that */
};

struct lab_lobes lab_lobes_of(const struct lab_contest *contest);
/* In a plan that saves more than `target`, each wall on an outline is on a lobe that encloses more
 * than the floor of its length. */
struct lab_by_length lab_lobes_floors(const struct lab_lobes *lobes, int32_t target);
/* The lowest target at which none of the lobes that lab_ball_weigh found is above its floor. */
int32_t lab_lobes_promise(const struct lab_lobes *lobes, const int32_t *heaviest);
/* The longest lobe that could be above its floor with no node of a higher class; 0 if none. */
int32_t lab_lobes_longest(const struct lab_lobes *lobes, const struct lab_by_length *floors,
                          int32_t size_class);

#endif
