/* Solves the budgets of 1, 2, 3... walls in turn, since each optimum bounds the later searches. */
#ifndef GRIDLAB_LAB_FAST_BUDGETS_H
#define GRIDLAB_LAB_FAST_BUDGETS_H

#include "lab/fast/result.h"

/* Improves the result until it is proven, or the search is stopped. There must be fewer walls than
 * exposed cells, so that every spare wall finds an infected cell. False for want of memory. */
bool lab_budgets_solve(const struct lab_maze *maze, struct lab_result *result);

#endif
