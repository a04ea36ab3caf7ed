/* A virus a room: each room with a target needs one of its own, and given time one is enough. */
#ifndef GRIDLAB_LAB3_ROOMS_H
#define GRIDLAB_LAB3_ROOMS_H

#include "lab3/fast/residue.h"
#include "lab3/fast/tiles.h"

/* Adds the first virus of each room that has a target, and returns how many. */
int32_t rooms_pick_viruses(struct flood *flood, struct column_set *viruses);

#endif
