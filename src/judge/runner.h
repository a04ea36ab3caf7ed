/* The slots that programs run in, side by side: each a warden and a scratch folder. */
#ifndef GRIDLAB_JUDGE_RUNNER_H
#define GRIDLAB_JUDGE_RUNNER_H

#include "base/arena.h"
#include "base/parallel.h"
#include "judge/process.h"

#include <pthread.h>
#include <stdatomic.h>

enum { INTERPRETERS_MAX = 16 };

struct runner {
    char *scratch;
    char *home; /* the folder that gridlab was started in */
    int32_t slot_count;
    struct warden wardens[THREADS_MAX];
    const char *folders[THREADS_MAX];
    /* Optional: a reason beside Ctrl-C to give up what is running. Any thread may call it. */
    bool (*abandoned)(const void *user);
    const void *user;

    atomic_int builds;    /* made so far, which numbers their folders */
    pthread_mutex_t lock; /* guards the members below */
    struct arena arena;
    const char *interpreters[INTERPRETERS_MAX]; /* by row of the table of languages, once found */
};

/* One use of a slot, and what would make it pointless. */
struct turn {
    struct runner *runner;
    int32_t slot;
    double deadline; /* on clock_seconds; 0 for none */
    int32_t index;
    const atomic_int *horizon; /* optional: an index past it is no longer wanted */
};

/* Call it before any thread starts. 0 or an errno value; after a failure it needs no stopping. */
int runner_start(struct runner *runner, int32_t slots);
/* Leaves no process and no file. */
void runner_stop(struct runner *runner);
bool runner_interrupted(const struct runner *runner);

bool turn_is_over(const struct turn *turn);
/* 0 or an errno value: ECANCELED if the turn was over before the program. */
int turn_run(const struct turn *turn, struct process_request request, struct process_result *result,
             struct buffer *output);

#endif
