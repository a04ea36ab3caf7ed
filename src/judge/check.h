/* The one engine behind `check` and `stress`. A single program is checked as a class of one. */
#ifndef GRIDLAB_JUDGE_CHECK_H
#define GRIDLAB_JUDGE_CHECK_H

#include "judge/program.h"
#include "judge/test.h"

struct check_plan {
    const gridlab_problem *problem; /* NULL for `stress` */
    const struct console *console;  /* for the progress line */
    uint64_t seed;
    double budget, time_limit; /* seconds; 0 where not given */
    bool exam, uniform, last_line, no_spoilers;
    const struct test *own; /* tried first */
    int32_t own_count;

    /* For `stress`. A helper without a name is not there. */
    struct submission helpers[CULPRITS];
    int32_t generated; /* how many inputs */
};

/* Fills in a zeroed report for each submission. The optional `kept` gets the first one's
 * counterexample, if it has one. False if memory ran out before anything was checked. */
bool check_programs(struct runner *runner, const struct check_plan *plan,
                    const struct submission *submissions, int32_t count, struct report *reports,
                    struct test *kept);

#endif
