/* Writes what a hearing found into its report. */
#ifndef GRIDLAB_JUDGE_RECORD_H
#define GRIDLAB_JUDGE_RECORD_H

#include "judge/hearing.h"

/* The time and memory of one run, and the notes that it earns. */
void record_run(struct report *report, const struct attempt *attempt);
/* The verdict where no test failed, and what was covered. */
void record_pass(const struct hearing *hearing, enum verdict verdict);
/* The verdict and the counterexample, from the hearing's failure. */
void record_failure(const struct hearing *hearing);

#endif
