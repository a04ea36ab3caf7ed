/* From how a run ended to a verdict, and to words for it. */
#ifndef GRIDLAB_JUDGE_VERDICT_H
#define GRIDLAB_JUDGE_VERDICT_H

#include "judge/program.h"

/* Times here only approximate the judge's, so a program may take this many times its limit. */
enum { TIME_TOLERANCE = 2 };

/* Passed means only that it ended well: what it printed is for the caller to judge. */
enum verdict verdict_of_run(const struct program *program, const struct process_result *result,
                            size_t expected_size);

/* Gives the report the cause of a failure, and the end of standard error after a crash. */
void verdict_explain(const struct program *program, const struct process_result *result,
                     enum verdict verdict, struct report *report);

/* Makes an errno value the report's obstacle, unless it has one. 0 and ECANCELED are none. */
void verdict_give_up(struct report *report, int error);

#endif
