/* The threads that explore a list of seeds for one budget, and the best plan that they found. */
#ifndef GRIDLAB_LAB_FAST_CREW_H
#define GRIDLAB_LAB_FAST_CREW_H

#include "lab/fast/dissection.h"
#include "lab/fast/separators.h"

struct lab_worker {
    struct lab_explorer explorer;
    int32_t given_up;   /* so many seeds of the list, or -1 until it has begun on the list */
    int32_t gathered;   /* so many clusters of its stock are in the crew's */
    char own_lines[64]; /* keeps neighbours in the array off each other's cache lines */
};

struct lab_crew {
    const struct lab_maze *maze;
    struct search *search;
    struct lab_result *result; /* is offered every plan */
    struct lab_worker *workers;
    int32_t worker_count;
    struct lab_contest contest;
    struct lab_plan plan;
    struct lab_stock stock;
    bool out_of_memory;
};

/* False for want of memory. Close it either way. */
bool lab_crew_open(struct lab_crew *crew, const struct lab_maze *maze, struct lab_result *result);
void lab_crew_close(struct lab_crew *crew);
/* Improves the plan with the clusters of these seeds and those in stock. False for want of memory,
 * or if the search was stopped. */
bool lab_crew_explore(struct lab_crew *crew, const struct lab_seeds *list);

#endif
