/* Any problem: a generator makes the inputs, a reference answers them, and a validator, if there is
 * one, says which smaller inputs are still proper. */
#include "judge/hearing.h"

#include "base/clock.h"
#include "judge/attempt.h"
#include "judge/edits.h"
#include "judge/output.h"
#include "judge/probes.h"
#include "judge/verdict.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* A reference is often slow on purpose. */
enum { HELPER_SECONDS_LEAST = 10, VALIDATOR_ACCEPTS = 42 };

static struct program *helper_of(const struct hearing *hearing, enum culprit role) {
    return &((struct program *)hearing->list->data)[role];
}

static int prepare_helpers(struct test_list *list, int32_t threads) {
    (void)threads;
    list->count = list->plan->generated;
    list->required = list->plan->budget > 0 ? 1 : list->count;
    list->data = calloc(CULPRITS, sizeof(struct program));
    return list->data ? 0 : ENOMEM;
}

static void release_helpers(struct test_list *list) {
    struct program *helpers = list->data;
    for (int32_t role = 0; helpers && role < CULPRITS; role++) {
        program_free(&helpers[role]);
    }
    free(helpers);
}

static void name_culprit(const struct hearing *hearing, enum culprit role, enum verdict verdict) {
    struct report *report = hearing->report;
    report->verdict = VERDICT_INCOMPLETE;
    report->culprit = role;
    report->culprit_source = hearing->plan->helpers[role].name;
    report->culprit_verdict = verdict;
}

static bool build_helpers(struct hearing *hearing) {
    struct report *report = hearing->report;
    const struct turn turn = hearing_turn(hearing);
    const uint32_t notes = report->notes; /* are about the program alone */
    bool built = true;
    for (enum culprit role = CULPRIT_REFERENCE; built && role < CULPRITS; role++) {
        struct program *helper = helper_of(hearing, role);
        helper->submission = hearing->plan->helpers[role];
        helper->limits = hearing_limits(hearing, helper->submission.language);
        if (helper->limits.seconds < HELPER_SECONDS_LEAST) {
            helper->limits.seconds = HELPER_SECONDS_LEAST;
        }
        built = !helper->submission.name || program_build(helper, &turn, report);
        if (report->verdict == VERDICT_COMPILE_ERROR) {
            name_culprit(hearing, role, VERDICT_COMPILE_ERROR);
        }
    }
    report->notes = notes;
    return built;
}

/* Its output is left in the attempt, as is the blame if it fails. */
static int run_helper(const struct hearing *hearing, const struct turn *turn, enum culprit role,
                      const char *argument, struct attempt *attempt) {
    const struct program *helper = helper_of(hearing, role);
    struct process_result *result = &attempt->result;
    const struct launch launch = {&attempt->test.input, argument,
                                  TIME_TOLERANCE * helper->limits.seconds, WORKPLACE_SCRATCH};
    const int error = program_run(helper, turn, launch, result, &attempt->output);
    if (error || result->ending == PROCESS_NOT_STARTED) {
        return error ? error : result->code;
    }
    if (role == CULPRIT_VALIDATOR && result->ending == PROCESS_EXITED &&
        result->code == VALIDATOR_ACCEPTS) {
        result->code = 0;
    }
    attempt->verdict = verdict_of_run(helper, result, PROCESS_OUTPUT_MAX);
    attempt->culprit = attempt->verdict == VERDICT_PASSED ? CULPRIT_PROGRAM : role;
    return 0;
}

static void take_output(struct attempt *attempt, struct buffer *into) {
    const struct buffer spare = *into;
    *into = attempt->output;
    attempt->output = spare;
}

static int generate(const struct hearing *hearing, const struct turn *turn, int32_t index,
                    struct attempt *attempt) {
    const uint64_t seed = hearing->plan->seed + (uint64_t)index;
    char argument[32];
    snprintf(argument, sizeof argument, "%" PRIu64, seed);
    attempt->test.origin = (struct origin){.kind = ORIGIN_GENERATED, .seed = seed};
    const int error = run_helper(hearing, turn, CULPRIT_GENERATOR, argument, attempt);
    if (!error && attempt->culprit == CULPRIT_PROGRAM) {
        take_output(attempt, &attempt->test.input);
        if (attempt->test.input.size == 0) {
            attempt->culprit = CULPRIT_GENERATOR;
            attempt->verdict = VERDICT_WRONG_ANSWER;
        }
    }
    return error;
}

static int answer(const struct hearing *hearing, const struct turn *turn, struct attempt *attempt) {
    int error = 0;
    if (hearing->plan->helpers[CULPRIT_VALIDATOR].name) {
        error = run_helper(hearing, turn, CULPRIT_VALIDATOR, NULL, attempt);
    }
    if (!error && attempt->culprit == CULPRIT_PROGRAM) {
        error = run_helper(hearing, turn, CULPRIT_REFERENCE, NULL, attempt);
        take_output(attempt, &attempt->test.expected);
        output_trim(&attempt->test.expected);
    }
    return error;
}

static void blame_helper(const struct hearing *hearing) {
    const struct attempt *failure = &hearing->failure;
    struct report *report = hearing->report;
    name_culprit(hearing, failure->culprit, failure->verdict);
    verdict_explain(helper_of(hearing, failure->culprit), &failure->result, failure->verdict,
                    report);
    report->counterexample.origin = failure->test.origin;
    buffer_add(&report->counterexample.input, failure->test.input.data, failure->test.input.size);
}

static void cover_seeds(const struct test_list *list, int32_t tests, int32_t *covered) {
    (void)list;
    covered[ORIGIN_GENERATED] = tests;
}

/* ---- A shorter failure ---- */

struct reduction {
    struct hearing *hearing;
    double deadline;
    struct edits edits;
    struct edit_pass pass;
};

static bool fails_alike(void *user, const struct attempt *attempt) {
    const struct hearing *hearing = ((const struct reduction *)user)->hearing;
    return attempt->culprit == CULPRIT_PROGRAM && attempt->verdict == hearing->failure.verdict;
}

static struct sweep_result look_for_failure(struct reduction *reduction, struct sweep sweep) {
    struct hearing *hearing = reduction->hearing;
    sweep.deadline = reduction->deadline;
    sweep.singly = hearing->failure.verdict == VERDICT_TIME_LIMIT;
    sweep.finds = fails_alike;
    sweep.user = reduction;
    return sweep_run(hearing, sweep, &hearing->failure);
}

static int make_if_shorter(void *user, const struct turn *turn, int32_t index,
                           struct attempt *attempt) {
    const struct hearing *hearing = ((const struct reduction *)user)->hearing;
    const int error = hearing_make(hearing, turn, index, attempt);
    attempt->skipped = attempt->test.input.size >= hearing->failure.test.input.size;
    return error;
}

static void try_other_seeds(struct reduction *reduction, int32_t until) {
    struct hearing *hearing = reduction->hearing;
    struct sweep sweep = {.until = until, .make = make_if_shorter};
    do {
        sweep.from = hearing->failure.index + 1;
    } while (sweep.from < until && look_for_failure(reduction, sweep).ending == SWEEP_FOUND);
    hearing->report->counterexample.origin = hearing->failure.test.origin;
}

static int make_edited(void *user, const struct turn *turn, int32_t index,
                       struct attempt *attempt) {
    (void)turn;
    const struct reduction *reduction = user;
    attempt->skipped =
        !edits_apply(&reduction->edits, reduction->pass, index, &attempt->test.input);
    return attempt->test.input.failed ? ENOMEM : 0;
}

/* SWEEP_FOUND if it kept any edit. */
static enum sweep_ending make_pass(struct reduction *reduction) {
    const struct hearing *hearing = reduction->hearing;
    enum sweep_ending ending = SWEEP_CLEAR;
    for (int32_t from = 0;; ending = SWEEP_FOUND) {
        if (!edits_read(&reduction->edits, &hearing->failure.test.input)) {
            verdict_give_up(hearing->report, ENOMEM);
            return SWEEP_CUT_SHORT;
        }
        const int32_t until = edits_count(&reduction->edits, reduction->pass);
        const struct sweep_result result = look_for_failure(
            reduction,
            (struct sweep){.from = min32(from, until), .until = until, .make = make_edited});
        if (result.ending != SWEEP_FOUND) {
            return result.ending == SWEEP_CLEAR ? ending : SWEEP_CUT_SHORT;
        }
        from = edits_restart(reduction->pass, result.reached);
    }
}

static enum shrinkage shrink_text(struct reduction *reduction) {
    const struct attempt *failure = &reduction->hearing->failure;
    const enum edit_kind kinds = failure->verdict == VERDICT_TIME_LIMIT ? EDIT_NUMBER : EDIT_KINDS;
    if (!edits_read(&reduction->edits, &failure->test.input)) {
        return SHRINK_CUT_SHORT;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (enum edit_kind kind = EDIT_LINES; kind < kinds; kind++) {
            for (int32_t span = edits_first_span(&reduction->edits, kind); span > 0; span /= 2) {
                reduction->pass = (struct edit_pass){kind, span};
                const enum sweep_ending ending = make_pass(reduction);
                if (ending == SWEEP_CUT_SHORT) {
                    return SHRINK_CUT_SHORT;
                }
                changed |= ending == SWEEP_FOUND;
            }
        }
    }
    return SHRINK_FINISHED;
}

/* With a validator, editing gains more than further seeds do, so it gets most of the time. */
static void examine_input(struct hearing *hearing) {
    enum { SEEDS_BEFORE_EDITING = 20 };
    struct report *report = hearing->report;
    const double started = clock_seconds();
    const bool editable = hearing->plan->helpers[CULPRIT_VALIDATOR].name != NULL;
    struct reduction reduction = {.hearing = hearing,
                                  .deadline = started + SHRINK_SECONDS * (editable ? 0.2 : 1)};
    const int32_t near = hearing->failure.index + SEEDS_BEFORE_EDITING;
    try_other_seeds(&reduction, editable ? min32(near, report->planned) : report->planned);
    if (editable) {
        reduction.deadline = started + SHRINK_SECONDS;
        report->counterexample.shrinkage = shrink_text(&reduction);
    }
    edits_free(&reduction.edits);
    const double shrunk = clock_seconds();
    report->seconds.shrink = shrunk - started;
    if (hearing->failure.verdict == VERDICT_WRONG_ANSWER) {
        probe_extra_output(hearing);
        report->seconds.diagnose = clock_seconds() - shrunk;
    }
}

const struct mode mode_stress = {.prepare = prepare_helpers,
                                 .release = release_helpers,
                                 .equip = build_helpers,
                                 .make = generate,
                                 .answer = answer,
                                 .blame = blame_helper,
                                 .cover = cover_seeds,
                                 .examine = examine_input};
