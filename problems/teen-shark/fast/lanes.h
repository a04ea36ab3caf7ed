/* A depth-first search that plays 64 games at a time, one in each byte lane. */
#ifndef GRIDLAB_TEEN_SHARK_LANES_H
#define GRIDLAB_TEEN_SHARK_LANES_H

#include "contract/search.h"
#include "teen-shark/fast/sea.h"

struct level;

/* One thread's search. */
struct diver {
    const struct chart *chart;
    struct search *search;
    struct level *levels; /* by the number of fish alive */
    int64_t batches_left;
    int32_t work; /* since the last poll */
    /* The dive is given up once `*first_perfect` is below `task`. */
    const atomic_int *first_perfect;
    int32_t task;
    const struct route *start;
    int32_t start_count; /* of fish */
    struct route *best;
};

/* Takes from the search's arena, and returns false if that fails. */
bool diver_create(const struct chart *chart, struct search *search, struct diver *diver);

/* Plays on from the sea that `start` leads to, and replaces `best` by any better route. True if
 * every game was played to its end within so many batches. */
bool diver_dive(struct diver *diver, const struct sea *sea, const struct route *start,
                int64_t batches, struct route *best);

#endif
