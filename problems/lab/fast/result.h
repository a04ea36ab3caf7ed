/* The best plan for the whole budget so far, and what is proven about the optimum. */
#ifndef GRIDLAB_LAB_FAST_RESULT_H
#define GRIDLAB_LAB_FAST_RESULT_H

#include "lab/fast/maze.h"

/* Walls, and how many cells they save. Each wall of the budget that is not listed is spare, and is
 * counted as saving its own cell. */
struct lab_plan {
    int32_t saved;
    int32_t count;
    int32_t walls[LAB_WALLS_MAX];
};

struct lab_result {
    struct search *search;
    int32_t walls;
    struct lab_plan plan;
    int32_t bound;         /* no plan saves more */
    int32_t answer_offset; /* turns a figure of saved cells into an answer */
};

/* Takes a plan for `budget` walls if, with the other walls spare, it is the best so far. */
static inline void lab_result_offer(struct lab_result *result, const struct lab_plan *plan,
                                    int32_t budget) {
    const int32_t saved = plan->saved + result->walls - budget;
    if (saved > result->plan.saved) {
        result->plan = *plan;
        result->plan.saved = saved;
        search_report_answer(result->search, saved + result->answer_offset);
    }
}

static inline void lab_result_bound(struct lab_result *result, int32_t bound) {
    result->bound = bound;
    search_report_bound(result->search, bound + result->answer_offset);
}

#endif
