/* A failure on boards, made small and explained. The engine's shrinker and diagnosis see one board
 * at a time; here it takes its place among the failing run's others. */
#include "judge/boards.h"

#include "base/clock.h"
#include "engine/shrink.h"
#include "judge/attempt.h"
#include "judge/messages.h"
#include "judge/output.h"
#include "judge/probes.h"
#include "judge/verdict.h"

#include <errno.h>

enum { DIAGNOSE_SECONDS = 10 };

struct examination {
    struct hearing *hearing;
    enum verdict verdict;
    double deadline;
    bool cut_short;
    struct attempt small; /* its boards fail at every moment; its text and output may be stale */
    struct evidence evidence;

    int32_t place;        /* of the board that the engine is working on */
    struct trial *trials; /* that it has asked for */
    int32_t span;         /* how many boards to drop at once */
};

static struct sweep_result run_sweep(struct examination *examination, struct sweep sweep,
                                     struct attempt *found) {
    sweep.deadline = examination->deadline;
    sweep.singly = examination->verdict == VERDICT_TIME_LIMIT;
    sweep.user = examination;
    const struct sweep_result result = sweep_run(examination->hearing, sweep, found);
    examination->cut_short |= result.ending == SWEEP_CUT_SHORT;
    return result;
}

static int compose(const struct examination *examination, struct test *test) {
    const struct check_plan *plan = examination->hearing->plan;
    return test_compose(test, plan->problem, plan->exam);
}

/* ---- The program as the engine's subject ---- */

static struct conduct conduct_of(const struct check_plan *plan, const struct attempt *attempt) {
    struct conduct conduct = {.verdict = (int32_t)attempt->verdict};
    conduct.has_number =
        attempt->verdict <= VERDICT_WRONG_ANSWER && attempt->test.board_count == 1 &&
        output_read_answers(&attempt->output, plan->exam, plan->last_line, &conduct.number, 1);
    return conduct;
}

static int make_trial(void *user, const struct turn *turn, int32_t index, struct attempt *attempt) {
    (void)turn;
    const struct examination *examination = user;
    const struct test *frame = &examination->small.test;
    const struct trial *trial = &examination->trials[index];
    int error = 0;
    for (int32_t i = 0; !error && i < frame->board_count; i++) {
        error = i == examination->place
                    ? test_add_board(&attempt->test, trial->instance, trial->expected)
                    : test_add_board(&attempt->test, &frame->boards[i], frame->answers[i]);
    }
    return error ? error : compose(examination, &attempt->test);
}

static bool keep_conduct(void *user, const struct attempt *attempt) {
    const struct examination *examination = user;
    examination->trials[attempt->index].conduct = conduct_of(examination->hearing->plan, attempt);
    return false;
}

static bool run_trials(void *user, struct trial *trials, int32_t count) {
    struct examination *examination = user;
    examination->trials = trials;
    const struct sweep sweep = {.until = count, .make = make_trial, .finds = keep_conduct};
    return run_sweep(examination, sweep, NULL).ending == SWEEP_CLEAR;
}

static struct subject subject_of(struct examination *examination) {
    const bool timed = examination->verdict == VERDICT_TIME_LIMIT;
    return (struct subject){run_trials, examination, timed ? 1 : examination->hearing->width};
}

static void check_status(struct examination *examination, gridlab_status status) {
    examination->cut_short |= status != GRIDLAB_OK;
    verdict_give_up(examination->hearing->report, status == GRIDLAB_OK ? 0 : ENOMEM);
}

/* ---- Shrinking ---- */

static int make_shorter_list(void *user, const struct turn *turn, int32_t index,
                             struct attempt *attempt) {
    (void)turn;
    const struct examination *examination = user;
    const struct test *whole = &examination->small.test;
    int error = 0;
    for (int32_t i = 0; !error && i < whole->board_count; i++) {
        if (i / examination->span != index) {
            error = test_add_board(&attempt->test, &whole->boards[i], whole->answers[i]);
        }
    }
    attempt->skipped = attempt->test.board_count == 0;
    return error ? error : compose(examination, &attempt->test);
}

static bool fails_alike(void *user, const struct attempt *attempt) {
    return attempt->verdict == ((const struct examination *)user)->verdict;
}

/* Drops boards in halves and then singly. Returns whether any went. */
static bool shrink_list(struct examination *examination) {
    const int32_t *count = &examination->small.test.board_count;
    const int32_t before = *count;
    int32_t from = 0;
    examination->span = (*count + 1) / 2;
    while (*count > 1 && examination->span > 0 && !examination->cut_short) {
        const struct sweep sweep = {.from = from,
                                    .until = (*count + examination->span - 1) / examination->span,
                                    .make = make_shorter_list,
                                    .finds = fails_alike};
        const struct sweep_result result = run_sweep(examination, sweep, &examination->small);
        from = result.ending == SWEEP_FOUND ? result.reached : 0;
        if (result.ending != SWEEP_FOUND) {
            examination->span = examination->span > 1 ? (examination->span + 1) / 2 : 0;
        }
    }
    return *count < before;
}

/* Returns whether any changed. */
static bool shrink_boards(struct examination *examination) {
    const struct check_plan *plan = examination->hearing->plan;
    struct test *test = &examination->small.test;
    const struct subject subject = subject_of(examination);
    const struct shrink_plan how = {examination->verdict == VERDICT_TIME_LIMIT,
                                    examination->deadline,
                                    test->board_count == 1 ? &examination->evidence : NULL};
    const struct conduct conduct = conduct_of(plan, &examination->small);
    if (how.evidence) {
        const struct trial first = {
            .instance = &test->boards[0], .expected = test->answers[0], .conduct = conduct};
        check_status(examination, evidence_add(how.evidence, &first));
    }
    bool changed = false;
    for (int32_t i = 0; i < test->board_count && !examination->cut_short; i++) {
        struct shrink_result result;
        examination->place = i;
        check_status(examination,
                     shrink(plan->problem, &subject, how, conduct, &test->boards[i], &result));
        test->answers[i] = result.steps > 0 ? result.trial.expected : test->answers[i];
        examination->cut_short |= !result.finished;
        changed |= result.steps > 0;
    }
    return changed;
}

/* Of a wrong answer or a crash, and not of a limit, which a program meets only after a while. */
static bool is_fault_of_logic(enum verdict verdict) {
    return verdict == VERDICT_WRONG_ANSWER || verdict == VERDICT_RUNTIME_ERROR;
}

/* The shrinker keeps no output, so the small input runs once more where the output matters. If it
 * then does otherwise, the program is unsteady, and the failure stays as it was seen. */
static void adopt_small(struct examination *examination) {
    struct hearing *hearing = examination->hearing;
    struct attempt *small = &examination->small;
    const struct turn turn = hearing_turn(hearing);
    int error = compose(examination, &small->test);
    if (!error && is_fault_of_logic(examination->verdict)) {
        error = attempt_run(hearing, &turn, small);
    } else if (!output_equal(&small->test.input, &hearing->failure.test.input)) {
        buffer_clear(&small->output);
    }
    verdict_give_up(hearing->report, error);
    const bool steady = !error && small->verdict == examination->verdict;
    if (steady) {
        attempt_swap(&hearing->failure, small);
    } else if (!error) {
        report_add_note(hearing->report, NOTE_UNSTEADY);
    }
    examination->cut_short |= !steady;
}

static void shrink_failure(struct examination *examination) {
    const struct attempt *failure = &examination->hearing->failure;
    struct attempt *small = &examination->small;
    *small = (struct attempt){.verdict = failure->verdict, .result = failure->result};
    buffer_add(&small->output, failure->output.data, failure->output.size);
    if (test_copy(&small->test, &failure->test)) {
        check_status(examination, GRIDLAB_NO_MEMORY);
        return;
    }
    shrink_list(examination);
    /* A board that has changed may no longer need the others. */
    for (bool again = true; again && !examination->cut_short;) {
        again = shrink_boards(examination) && small->test.board_count > 1;
        if (again) {
            shrink_list(examination);
        }
    }
    adopt_small(examination);
}

/* ---- Naming the mistake ---- */

static int make_alone(void *user, const struct turn *turn, int32_t index, struct attempt *attempt) {
    (void)turn;
    const struct examination *examination = user;
    const struct test *test = &examination->hearing->failure.test;
    const int error = test_add_board(&attempt->test, &test->boards[index], test->answers[index]);
    return error ? error : compose(examination, &attempt->test);
}

static bool fails_at_all(void *user, const struct attempt *attempt) {
    (void)user;
    return attempt->verdict != VERDICT_PASSED;
}

/* A program that misnumbers its lines, or stops after one case, is also right on each alone. */
static void look_for_kept_state(struct examination *examination) {
    static const struct mistake state_kept = {
        .id = "state-kept-between-cases", .what = &msg_state_kept_what, .fix = &msg_state_kept_fix};
    const struct hearing *hearing = examination->hearing;
    const struct attempt *failure = &hearing->failure;
    int64_t answers[EXAM_CASES];
    const bool answered = output_read_answers(&failure->output, true, hearing->plan->last_line,
                                              answers, failure->test.board_count);
    const struct sweep sweep = {
        .until = failure->test.board_count, .make = make_alone, .finds = fails_at_all};
    if ((answered || failure->verdict == VERDICT_RUNTIME_ERROR) &&
        run_sweep(examination, sweep, NULL).ending == SWEEP_CLEAR) {
        hearing->report->diagnosis =
            (struct diagnosis){.named_count = 1, .named = {{.mistake = &state_kept}}};
    }
}

/* The boards that it passed, which the search did not keep. */
static void gather_evidence(struct examination *examination) {
    const struct hearing *hearing = examination->hearing;
    const int32_t passed = min32(hearing->passed - hearing->plan->own_count, hearing->list->count);
    struct test *test = &examination->small.test;
    for (int32_t i = 0; i < passed && !examination->cut_short; i++) {
        test_clear(test);
        const int error = boards_add(hearing->list, i, test);
        const struct trial trial = {.instance = &test->boards[0],
                                    .expected = test->answers[0],
                                    .conduct = {.has_number = true, .number = test->answers[0]}};
        check_status(examination,
                     error ? GRIDLAB_NO_MEMORY : evidence_add(&examination->evidence, &trial));
    }
    test_free(test);
}

static void name_mistake(struct examination *examination) {
    struct hearing *hearing = examination->hearing;
    if (examination->verdict == VERDICT_WRONG_ANSWER && probe_extra_output(hearing)) {
        return;
    }
    if (hearing->failure.test.board_count > 1) {
        look_for_kept_state(examination);
        return;
    }
    /* A program that has not yet printed one number gives the models nothing to match. */
    if (examination->verdict == VERDICT_WRONG_ANSWER && hearing->passed == 0 &&
        !conduct_of(hearing->plan, &hearing->failure).has_number) {
        return;
    }
    const struct subject subject = subject_of(examination);
    const struct diagnose_plan plan = {hearing->list->suite, examination->deadline, hearing->width};
    examination->place = 0;
    examination->small.test.board_count = 1;
    check_status(examination, diagnose(hearing->plan->problem, &subject, plan,
                                       &examination->evidence, &hearing->report->diagnosis));
}

void boards_examine(struct hearing *hearing) {
    struct report *report = hearing->report;
    const double started = clock_seconds();
    struct examination examination = {.hearing = hearing,
                                      .verdict = hearing->failure.verdict,
                                      .deadline = started + SHRINK_SECONDS};
    const bool explicable = is_fault_of_logic(examination.verdict);
    if (explicable && !hearing->plan->exam) {
        gather_evidence(&examination);
    }
    shrink_failure(&examination);
    report->counterexample.shrinkage = examination.cut_short ? SHRINK_CUT_SHORT : SHRINK_FINISHED;
    const double shrunk = clock_seconds();
    report->seconds.shrink = shrunk - started;
    /* A crash explains itself, so one that was too slow to shrink is not worth more waiting. */
    const bool slow_crash = examination.verdict == VERDICT_RUNTIME_ERROR && examination.cut_short;
    if (explicable && !slow_crash && !report_has_note(report, NOTE_UNSTEADY)) {
        hearing_progress(hearing, PHRASE(&msg_progress_diagnosing));
        examination.deadline = shrunk + DIAGNOSE_SECONDS;
        name_mistake(&examination);
        report->seconds.diagnose = clock_seconds() - shrunk;
    }
    attempt_free(&examination.small);
    evidence_free(&examination.evidence);
}
