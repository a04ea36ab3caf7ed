/* The exact search for a cover: reductions, a bound, and a fork where those fall short. */
#ifndef GRIDLAB_LAB3_BRANCHING_H
#define GRIDLAB_LAB3_BRANCHING_H

#include "lab3/fast/forks.h"

enum { PROBES_UNLIMITED = -1 };

/* One thread's search. */
struct explorer {
    struct bench bench;
    struct forks forks;
    int64_t probes_asked, probes_allowed;
    const atomic_int *first_found; /* the earliest task with a cover; NULL outside a task */
    int32_t task;
};

/* Looks for a cover of at most `budget` columns, and gives up after probing forks so many times.
 * The cover found does not depend on the threads. */
enum cover_verdict cover_by_branching(const struct cover *cover, int32_t budget, int64_t probes,
                                      struct search *search, struct column_set *found);

/* Free the arena of its bench afterwards, even if this fails. */
bool explorer_create(const struct cover *whole, struct search *search, struct explorer *explorer);
/* On COVER_FOUND, these leave the cover in the residue's taken columns. */
enum cover_verdict explorer_dive(struct explorer *explorer, struct residue *residue);
/* One level only. Where it forks, the verdict is COVER_UNKNOWN: `branch` is then one side, and the
 * residue has become the other. */
enum cover_verdict explorer_step(struct explorer *explorer, struct residue *residue,
                                 struct residue **branch);

#endif
