/* Counts one thread's work, to ask about once a millisecond whether the search must stop. */
#ifndef GRIDLAB_LAB3_PACE_H
#define GRIDLAB_LAB3_PACE_H

#include "contract/search.h"

enum { PACE_STEPS_BETWEEN_POLLS = 1 << 18 };

struct pace {
    struct search *search;
    int64_t steps; /* each of a few nanoseconds */
    bool stopped;
};

/* False once the search must stop. */
static inline bool pace_spend(struct pace *pace, int64_t steps) {
    pace->steps += steps;
    if (pace->steps >= PACE_STEPS_BETWEEN_POLLS) {
        pace->steps = 0;
        pace->stopped = search_should_stop(pace->search);
    }
    return !pace->stopped;
}

#endif
