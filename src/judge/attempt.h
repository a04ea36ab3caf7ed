/* Running the program on one test, and on many in order. */
#ifndef GRIDLAB_JUDGE_ATTEMPT_H
#define GRIDLAB_JUDGE_ATTEMPT_H

#include "judge/hearing.h"

void attempt_free(struct attempt *attempt);
void attempt_swap(struct attempt *a, struct attempt *b);

/* These run the program and judge it. They return 0 or an errno value. */
int attempt_run(const struct hearing *hearing, const struct turn *turn, struct attempt *attempt);
/* For a question about the program, which is not worth a whole time limit. */
int attempt_probe(const struct hearing *hearing, enum workplace workplace, struct attempt *attempt);

/* Tests side by side, with the result that one after another would give. */
struct sweep {
    int32_t from, until;
    double last_start; /* on clock_seconds; no test starts after it. 0 for none. */
    double deadline;   /* likewise, and those that are running are given up */
    bool singly;       /* one test at a time */
    /* Makes the test, or marks the attempt as skipped. Several threads call it at once. */
    int (*make)(void *user, const struct turn *turn, int32_t index, struct attempt *attempt);
    /* Whether this is what the sweep looks for. One thread calls it at a time, in any order. */
    bool (*finds)(void *user, const struct attempt *attempt);
    void *user;
};

enum sweep_ending { SWEEP_CLEAR, SWEEP_FOUND, SWEEP_CUT_SHORT };

struct sweep_result {
    enum sweep_ending ending;
    int32_t reached; /* the first index that was found, or else the first that was not run */
};

/* What is found first in order replaces `found`, which may be NULL. A failure of the system cuts
 * the sweep short, and becomes the report's obstacle. */
struct sweep_result sweep_run(const struct hearing *hearing, struct sweep sweep,
                              struct attempt *found);

#endif
