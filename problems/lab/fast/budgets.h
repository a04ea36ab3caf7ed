/* Solves the budgets of 1, 2, 3... walls in turn, since each optimum bounds the later searches. */
#ifndef GRIDLAB_LAB_FAST_BUDGETS_H
#define GRIDLAB_LAB_FAST_BUDGETS_H

#include "lab/fast/maze.h"

struct lab_result {
    struct lab_plan plan;
    int32_t bound; /* no plan saves more; the plan's own figure unless the search was stopped */
    int32_t answer_offset; /* what turns a figure of saved cells into an answer */
};

/* Improves `result`. There must be fewer walls than exposed cells, so that every spare wall finds
 * an infected cell. False for want of memory. */
bool lab_budgets_solve(const struct lab_maze *maze, int32_t walls, struct search *search,
                       struct lab_result *result);

#endif
