/* What a solver returns. */
#ifndef GRIDLAB_CONTRACT_SOLUTION_H
#define GRIDLAB_CONTRACT_SOLUTION_H

#include "gridlab/gridlab.h"

enum { WITNESS_MAX = 4096 };

struct witness {
    int32_t length;
    gridlab_cell cells[WITNESS_MAX];
};

/* Large, because of the witness: pass it by pointer, and start it with solution_clear. */
struct solution {
    gridlab_outcome outcome;
    bool has_answer; /* an impossible board has one only where the judge expects -1 */
    int64_t answer;
    int64_t bound; /* proven; the answer itself unless the search was stopped */
    /* Empty when impossible. A set is listed in reading order, a sequence in its own. */
    struct witness witness;
};

static inline void solution_clear(struct solution *solution) {
    solution->outcome = GRIDLAB_STOPPED;
    solution->has_answer = false;
    solution->answer = solution->bound = 0;
    solution->witness.length = 0;
}

/* Records a proven result: optimal, or impossible with the number that the judge expects. */
static inline void solution_prove(struct solution *solution, gridlab_outcome outcome,
                                  int64_t answer) {
    solution->outcome = outcome;
    solution->has_answer = true;
    solution->answer = solution->bound = answer;
}

static inline bool solution_has_bound(const struct solution *solution) {
    return solution->has_answer || solution->outcome == GRIDLAB_STOPPED;
}

static inline void witness_add(struct witness *witness, gridlab_cell cell) {
    witness->cells[witness->length++] = cell;
}

/* Into reading order. */
void witness_sort(struct witness *witness);

#endif
