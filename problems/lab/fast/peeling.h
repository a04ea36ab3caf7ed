/* The judge's sizes: the board is one word, and the cells that might stay clean are peeled off it
 * one at a time. It allocates nothing, and ends too soon to be stopped. */
#ifndef GRIDLAB_LAB_FAST_PEELING_H
#define GRIDLAB_LAB_FAST_PEELING_H

#include "contract/solution.h"
#include "lab/fast/bitboard.h"

enum { PEELING_WALLS_MAX = 3 };

static inline bool lab_peeling_fits(const struct instance *instance) {
    return instance->rows <= BITBOARD_SIDE && instance->columns <= BITBOARD_SIDE &&
           instance->option <= PEELING_WALLS_MAX;
}

void lab_peeling_solve(const struct instance *instance, enum cpu_level cpu,
                       struct solution *solution);

#endif
