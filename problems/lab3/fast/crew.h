/* A flood for each thread. */
#ifndef GRIDLAB_LAB3_CREW_H
#define GRIDLAB_LAB3_CREW_H

#include "lab3/fast/tiles.h"

enum { CREW_MAX = 64 }; /* a flood takes under two thirds of a byte a cell */

struct crew {
    const struct tile_map *map;
    struct search *search;
    int32_t size;
    struct flood floods[CREW_MAX];
};

/* Readies a flood for each thread that so many jobs can use, from the search's arena. Returns how
 * many that is, or 0 for want of memory. */
int32_t crew_muster(struct crew *crew, int32_t jobs);

/* Leaves the first flood as if it had spread from these places, which ascend, for so many seconds,
 * except that its front also holds older cells. */
void crew_spread(struct crew *crew, int32_t workers, const int32_t *places, int32_t count,
                 int32_t seconds);

#endif
