/* The judge's 4x4 sea, with all its fish in one vector register. */
#ifndef GRIDLAB_TEEN_SHARK_SHUFFLES_H
#define GRIDLAB_TEEN_SHARK_SHUFFLES_H

#include "base/cpu.h"
#include "contract/instance.h"
#include "contract/solution.h"

enum { SHUFFLES_SIDE = 4 };

#if CPU_X86
/* Needs AVX2. Of the best games it gives the first that a depth-first search meets, nearest fish
 * first, as the portable code does. */
void shark_solve_by_shuffles(const struct instance *instance, struct solution *solution);
#endif

#endif
