/* Four cells and small values: all 19 orientations at every cell, in 16-bit vector lanes. */
#ifndef GRIDLAB_TETROMINO_SWEEP_H
#define GRIDLAB_TETROMINO_SWEEP_H

#include "contract/instance.h"
#include "contract/search.h"
#include "contract/solution.h"

enum { SWEEP_CELLS = 4, SWEEP_VALUE_MAX = 2047 };

/* The board has four cells or more. Returns false, with the solution untouched, if a value is
 * outside 0 to SWEEP_VALUE_MAX or memory ran out. */
bool tetromino_sweep(const struct instance *instance, struct search *search,
                     struct solution *solution);

#endif
