#include "judge/hearing.h"

#include "base/clock.h"
#include "judge/attempt.h"
#include "judge/messages.h"
#include "judge/output.h"
#include "judge/probes.h"
#include "judge/record.h"
#include "judge/verdict.h"

struct turn hearing_turn(const struct hearing *hearing) {
    return (struct turn){.runner = hearing->runner, .slot = hearing->first_slot};
}

void hearing_progress(const struct hearing *hearing, struct message message) {
    if (!hearing->quiet) {
        console_progress(hearing->plan->console, message);
    }
}

struct limits hearing_limits(const struct hearing *hearing, const struct language *language) {
    static const struct judge_limits usual = {.milliseconds = 2000, .megabytes = 512};
    const struct check_plan *plan = hearing->plan;
    struct limits limits =
        plan->exam ? language_exam_limits(language)
                   : language_limits(language, plan->problem ? &plan->problem->limits : &usual);
    if (plan->time_limit > 0) {
        limits.seconds = plan->time_limit;
        limits.assumed = false;
    }
    return limits;
}

static void take_language(struct hearing *hearing) {
    const struct language *language = hearing->program.submission.language;
    struct report *report = hearing->report;
    report->limits = hearing->program.limits = hearing_limits(hearing, language);
    report->language_id = language ? language->id : NULL;
    report->language_name = language ? language->name : NULL;
}

void hearing_begin(struct hearing *hearing, const struct submission *submission) {
    const struct check_plan *plan = hearing->plan;
    *hearing->report = (struct report){.problem = plan->problem,
                                       .source = submission->name,
                                       .exam = plan->exam,
                                       .seed = plan->seed,
                                       .verdict = VERDICT_INCOMPLETE};
    hearing->program.submission = *submission;
    take_language(hearing);
}

void hearing_free(struct hearing *hearing) {
    program_free(&hearing->program);
    attempt_free(&hearing->failure);
}

void hearing_build(struct hearing *hearing) {
    const double started = clock_seconds();
    const struct turn turn = hearing_turn(hearing);
    const struct mode *mode = hearing->list->mode;
    hearing_progress(hearing, PHRASE(&msg_progress_building));
    const bool built = program_build(&hearing->program, &turn, hearing->report) &&
                       (!mode->equip || mode->equip(hearing));
    take_language(hearing);
    hearing->report->seconds.compile = clock_seconds() - started;
    hearing->stage = built ? STAGE_SEARCH : STAGE_DONE;
}

int hearing_make(const struct hearing *hearing, const struct turn *turn, int32_t index,
                 struct attempt *attempt) {
    const struct check_plan *plan = hearing->plan;
    return index < plan->own_count
               ? test_copy(&attempt->test, &plan->own[index])
               : hearing->list->mode->make(hearing, turn, index - plan->own_count, attempt);
}

/* ---- Looking for a failure ---- */

struct search_state {
    struct hearing *hearing;
    int32_t done;
    double next_progress;
};

static int make_next(void *user, const struct turn *turn, int32_t index, struct attempt *attempt) {
    const struct hearing *hearing = ((const struct search_state *)user)->hearing;
    if (!hearing->shared) {
        return hearing_make(hearing, turn, index, attempt);
    }
    const int error = test_copy(&attempt->test, hearing->shared[index]);
    attempt->test.origin = (struct origin){.kind = ORIGIN_SHARED};
    return error;
}

static bool fails(void *user, const struct attempt *attempt) {
    struct search_state *state = user;
    struct report *report = state->hearing->report;
    if (attempt->culprit != CULPRIT_PROGRAM || attempt->verdict != VERDICT_PASSED) {
        return true;
    }
    record_run(report, attempt);
    state->done++;
    if (clock_seconds() > state->next_progress) {
        state->next_progress = clock_seconds() + 0.1;
        hearing_progress(state->hearing,
                         MESSAGE(state->done > report->planned ? &msg_progress_testing_more
                                                               : &msg_progress_testing,
                                 NUMBER(state->done), NUMBER(report->planned)));
    }
    return false;
}

static int32_t *passed_so_far(struct hearing *hearing) {
    return hearing->shared ? &hearing->shared_passed : &hearing->passed;
}

static void count_tests(struct hearing *hearing, int32_t tests, int32_t passed) {
    hearing->report->tests += tests;
    hearing->report->shared_tried += hearing->shared ? tests : 0;
    *passed_so_far(hearing) += passed;
}

static void finish_without_failure(struct hearing *hearing) {
    struct report *report = hearing->report;
    if (!hearing->shared) {
        probe_input_file(hearing);
    }
    const int32_t required = max32(1, hearing->plan->own_count + hearing->list->required);
    const bool complete = hearing->passed >= required && !report->obstacle.text;
    record_pass(hearing, complete ? VERDICT_PASSED : VERDICT_INCOMPLETE);
    hearing->stage = STAGE_DONE;
}

static void search(struct hearing *hearing) {
    struct report *report = hearing->report;
    const double started = clock_seconds();
    const double budget = hearing->shared ? 0 : hearing->plan->budget;
    report->planned = hearing->plan->own_count + hearing->list->count;
    struct search_state state = {.hearing = hearing, .done = report->tests};
    const int32_t until = hearing->shared ? hearing->shared_count : report->planned;
    const struct sweep sweep = {.from = *passed_so_far(hearing),
                                .until = budget > 0 ? INT32_MAX : until,
                                .last_start =
                                    budget > 0 ? started + budget - report->seconds.test : 0,
                                .make = make_next,
                                .finds = fails,
                                .user = &state};
    const struct sweep_result result = sweep_run(hearing, sweep, &hearing->failure);
    report->seconds.test += clock_seconds() - started;
    count_tests(hearing, result.reached - sweep.from, result.reached - sweep.from);
    const struct attempt *failure = &hearing->failure;
    if (result.ending != SWEEP_FOUND) {
        finish_without_failure(hearing);
    } else if (failure->culprit == CULPRIT_PROGRAM && failure->verdict == VERDICT_TIME_LIMIT) {
        hearing->stage = STAGE_SUSPECT;
    } else if (!probe_workplace(hearing)) {
        hearing->stage = STAGE_EXAMINE;
    }
}

void hearing_confirm(struct hearing *hearing) {
    const double started = clock_seconds();
    const struct turn turn = hearing_turn(hearing);
    hearing_progress(hearing, PHRASE(&msg_progress_confirming));
    const int error = attempt_run(hearing, &turn, &hearing->failure);
    hearing->report->seconds.test += clock_seconds() - started;
    verdict_give_up(hearing->report, error);
    if (error) {
        record_pass(hearing, VERDICT_INCOMPLETE);
        hearing->stage = STAGE_DONE;
    } else if (hearing->failure.verdict == VERDICT_PASSED) {
        record_run(hearing->report, &hearing->failure);
        count_tests(hearing, 1, 1);
        hearing->stage = STAGE_SEARCH;
    } else {
        hearing->stage = STAGE_EXAMINE;
    }
}

static void examine(struct hearing *hearing) {
    struct report *report = hearing->report;
    hearing->stage = STAGE_DONE;
    if (hearing->failure.culprit != CULPRIT_PROGRAM) {
        hearing->list->mode->blame(hearing);
        return;
    }
    count_tests(hearing, 1, 0);
    report->shared_failed += hearing->shared != NULL;
    record_run(report, &hearing->failure);
    if (probe_format(hearing)) {
        report->verdict = VERDICT_WRONG_ANSWER;
        return;
    }
    probe_input_file(hearing);
    report->counterexample.origin = hearing->failure.test.origin;
    hearing_progress(hearing, MESSAGE(&msg_progress_shrinking, NUMBER(report->tests)));
    hearing->list->mode->examine(hearing);
    record_failure(hearing);
}

/* ---- Other programs' counterexamples ---- */

static int make_other(void *user, const struct turn *turn, int32_t index, struct attempt *attempt) {
    const struct hearing *hearing = ((const struct search_state *)user)->hearing;
    attempt->skipped = output_equal(&hearing->shared[index]->input, &hearing->failure.test.input);
    return make_next(user, turn, index, attempt);
}

/* Each timeout would cost a whole limit, so the first one ends the comparison. */
static bool tally(void *user, const struct attempt *attempt) {
    struct report *report = ((const struct search_state *)user)->hearing->report;
    report->shared_tried++;
    report->shared_failed += attempt->verdict != VERDICT_PASSED;
    return attempt->verdict == VERDICT_TIME_LIMIT;
}

static void compare(struct hearing *hearing) {
    struct search_state state = {.hearing = hearing};
    const struct sweep sweep = {.until = hearing->shared_count,
                                .singly = true,
                                .make = make_other,
                                .finds = tally,
                                .user = &state};
    sweep_run(hearing, sweep, NULL);
    hearing->stage = STAGE_DONE;
}

void hearing_share(struct hearing *hearing, const struct test *const *tests, int32_t count) {
    const struct report *report = hearing->report;
    const bool ran = report->has_counterexample || hearing->passed > 0;
    if (ran && !report->obstacle.text) {
        hearing->shared = tests;
        hearing->shared_count = count;
        hearing->shared_passed = 0;
        hearing->stage = report->has_counterexample ? STAGE_COMPARE : STAGE_SEARCH;
    }
}

void hearing_advance(struct hearing *hearing) {
    static void (*const stages[])(struct hearing *) = {[STAGE_BUILD] = hearing_build,
                                                       [STAGE_SEARCH] = search,
                                                       [STAGE_EXAMINE] = examine,
                                                       [STAGE_COMPARE] = compare};
    while (hearing->stage != STAGE_DONE && hearing->stage != STAGE_SUSPECT) {
        stages[hearing->stage](hearing);
    }
    if (hearing->stage == STAGE_DONE) {
        buffer_free(&hearing->failure.output);
    }
}
