/* Finds the clusters that hold one seed, by branching on the cells of smallest cuts. */
#ifndef GRIDLAB_LAB_FAST_SEPARATORS_H
#define GRIDLAB_LAB_FAST_SEPARATORS_H

#include "lab/fast/flow.h"
#include "lab/fast/stock.h"

/* What the threads share while they work on one budget. */
struct lab_contest {
    int32_t budget;
    int32_t most_saved[LAB_WALLS_MAX + 1]; /* the optimum of each smaller budget */
    _Atomic int64_t record;                /* the best lab_merit so far */
};

struct lab_task {
    int32_t number; /* from 1 */
    int32_t seed;
    int32_t wall_limit;
    int32_t part, parts; /* a seed's branches may be dealt among several tasks */
};

/* One thread's search. */
struct lab_explorer {
    struct lab_contest *contest;
    struct lab_flow flow;
    struct lab_task task;
    struct lab_plan best; /* of one cluster */
    int64_t best_merit;
    struct lab_stock stock;
};

/* Of two plans that save as much, that of the earlier task wins, however the threads run. */
static inline int64_t lab_merit(int32_t saved, int32_t task) {
    return (int64_t)saved << 32 | (INT32_MAX - task);
}

static inline bool lab_beats_record(const struct lab_contest *contest, int32_t saved,
                                    int32_t task) {
    return lab_merit(saved, task) > atomic_load_explicit(&contest->record, memory_order_relaxed);
}

void lab_explore(struct lab_explorer *explorer, struct lab_task task);

#endif
