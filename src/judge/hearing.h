/* The check of one program, in stages, and the modes that give it its tests. */
#ifndef GRIDLAB_JUDGE_HEARING_H
#define GRIDLAB_JUDGE_HEARING_H

#include "judge/check.h"

enum { SHRINK_SECONDS = 10 };

/* A test, and what happened on it. Zero-initialise it, and free it with attempt_free. */
struct attempt {
    struct test test;
    int32_t index;
    bool skipped;         /* there is no test at this index */
    enum culprit culprit; /* whose run the members below describe */
    enum verdict verdict;
    struct process_result result;
    struct buffer output; /* trimmed */
};

struct hearing;
struct test_list;

/* Where tests come from, and how a failure is made small. Functions return 0 or an errno value. */
struct mode {
    int (*prepare)(struct test_list *list, int32_t threads);
    void (*release)(struct test_list *list);
    /* Optional: runs once the program is built. On failure the report says why. */
    bool (*equip)(struct hearing *hearing);
    /* Takes any index from 0: past the list's count, random tests go on without end. */
    int (*make)(const struct hearing *hearing, const struct turn *turn, int32_t index,
                struct attempt *attempt);
    /* Optional: gives the test its expected output, where `make` does not. */
    int (*answer)(const struct hearing *hearing, const struct turn *turn, struct attempt *attempt);
    /* Goes with `answer`: reports that the hearing's failure is a helper's. */
    void (*blame)(const struct hearing *hearing);
    /* Counts the inputs of each kind in the first tests. */
    void (*cover)(const struct test_list *list, int32_t tests, int32_t *covered);
    /* Shrinks the hearing's failure, and names the mistake if it can. */
    void (*examine)(struct hearing *hearing);
};

extern const struct mode mode_judge, mode_exam, mode_stress;

/* Shared by every program of a class. The plan's own tests come before it. */
struct test_list {
    const struct check_plan *plan;
    const struct mode *mode;
    int32_t count;
    int32_t required;    /* with fewer tests passed than this, a check is incomplete */
    struct suite *suite; /* NULL for `stress` */
    void *data;          /* the mode's own */
};

enum stage {
    STAGE_BUILD,
    STAGE_SEARCH,
    STAGE_SUSPECT, /* it timed out, and must do so again while nothing else runs */
    STAGE_EXAMINE,
    STAGE_COMPARE, /* it has failed already, and has other programs' counterexamples to try */
    STAGE_DONE,
};

struct hearing {
    const struct check_plan *plan;
    const struct test_list *list;
    struct runner *runner;
    int32_t first_slot, width; /* the slots that it may use just now */
    bool quiet;                /* it shows no progress */

    enum stage stage;
    struct program program;
    int32_t passed;                   /* of the plan's own tests and the list's, in a row */
    const struct test *const *shared; /* once the list is done, other programs' counterexamples */
    int32_t shared_count, shared_passed;
    struct attempt failure;
    struct report *report;
};

void hearing_begin(struct hearing *hearing, const struct submission *submission);
void hearing_build(struct hearing *hearing);
/* Goes on until it is done or a suspect. */
void hearing_advance(struct hearing *hearing);
/* Gives a suspect its second run. */
void hearing_confirm(struct hearing *hearing);
/* Reopens a hearing that is done, to try these tests, which it borrows. */
void hearing_share(struct hearing *hearing, const struct test *const *tests, int32_t count);
void hearing_free(struct hearing *hearing);

/* For the modes. Where they return an int, it is 0 or an errno value. */

/* Test `index` of the plan's own and the list's, without what the mode's `answer` adds. */
int hearing_make(const struct hearing *hearing, const struct turn *turn, int32_t index,
                 struct attempt *attempt);
/* The first of its slots, with no deadline. */
struct turn hearing_turn(const struct hearing *hearing);
void hearing_progress(const struct hearing *hearing, struct message message);
/* The limits for a program in this language, as the plan says. */
struct limits hearing_limits(const struct hearing *hearing, const struct language *language);

#endif
