/* What a solver may use, and how it learns that it must stop. */
#ifndef GRIDLAB_CONTRACT_SEARCH_H
#define GRIDLAB_CONTRACT_SEARCH_H

#include "base/arena.h"
#include "base/cpu.h"
#include "gridlab/gridlab.h"

#include <stdatomic.h>

struct search_settings {
    enum cpu_level cpu;
    int32_t threads;   /* 0 counts as 1 */
    bool force_large;  /* for tests: use the large-board method even on a small board */
    double time_limit; /* seconds; 0 for none */
    gridlab_progress_fn on_progress;
    void *user;
};

/* Zero-initialise it and fill in the settings; it then serves any number of solves in turn. */
struct search {
    struct search_settings settings;
    struct arena arena; /* for the thread that called the solver; freed by search_end */
    atomic_bool stopped;
    atomic_bool busy;          /* guards the members below */
    double started, next_call; /* the clock starts at the first poll: short solves never read it */
    gridlab_progress progress;
};

/* Frees the arena and makes the search ready for the next solve. */
void search_end(struct search *search);

/* Reads the clock, so call it about once a millisecond of work, and at least every 20 ms. Once it
 * is true it stays so. Any thread may call it. */
bool search_should_stop(struct search *search);
/* These tell the progress callback of a better answer or a tighter proven bound. Report a bound
 * before the first poll. Any thread may call them. */
void search_report_answer(struct search *search, int64_t answer);
void search_report_bound(struct search *search, int64_t bound);

#endif
