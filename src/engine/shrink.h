/* Makes a failing board as small and plain as it can be while the program fails on it alike. */
#ifndef GRIDLAB_ENGINE_SHRINK_H
#define GRIDLAB_ENGINE_SHRINK_H

#include "engine/subject.h"

struct shrink_plan {
    bool size_only;            /* for timeouts: drop rows, columns and records, change no value */
    double deadline;           /* on clock_seconds; no run starts after it. 0 for none. */
    struct evidence *evidence; /* optional: gets the trials, for diagnose */
};

struct shrink_result {
    struct trial trial; /* of the board as it is left */
    bool finished;      /* no single further step keeps the failure */
    int32_t steps;      /* that were kept */
    int32_t runs;       /* that counted: boards run ahead on spare cores are left out */
};

/* Shrinks `board` in place; `conduct` is how the program failed on it. A step is kept when the
 * verdict stays the same. The board fails at every moment, so it is of use whatever is returned. */
gridlab_status shrink(const gridlab_problem *problem, const struct subject *subject,
                      struct shrink_plan plan, struct conduct conduct, struct instance *board,
                      struct shrink_result *result);

#endif
