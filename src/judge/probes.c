#include "judge/probes.h"

#include "judge/attempt.h"
#include "judge/messages.h"
#include "judge/output.h"

static bool failed_at_once(const struct hearing *hearing) {
    return hearing->passed == 0 && hearing->failure.culprit == CULPRIT_PROGRAM;
}

static bool gave_output(const struct attempt *attempt) {
    return attempt->verdict == VERDICT_PASSED ||
           (attempt->verdict == VERDICT_WRONG_ANSWER && attempt->output.size > 0);
}

bool probe_workplace(struct hearing *hearing) {
    struct program *program = &hearing->program;
    if (!program->submission.command || program->workplace == WORKPLACE_HOME ||
        !failed_at_once(hearing) || gave_output(&hearing->failure)) {
        return false;
    }
    struct attempt attempt = {0};
    const bool better = !test_copy(&attempt.test, &hearing->failure.test) &&
                        !attempt_probe(hearing, WORKPLACE_HOME, &attempt) && gave_output(&attempt);
    attempt_free(&attempt);
    program->workplace = better ? WORKPLACE_HOME : program->workplace;
    return better;
}

static bool has_right_form(const struct hearing *hearing, const struct attempt *attempt) {
    int64_t answers[EXAM_CASES];
    return output_read_answers(&attempt->output, attempt->test.exam, hearing->plan->last_line,
                               answers, attempt->test.board_count);
}

bool probe_format(const struct hearing *hearing) {
    const struct test *test = &hearing->failure.test;
    if (!hearing->plan->problem || !failed_at_once(hearing) ||
        (test->exam && has_right_form(hearing, &hearing->failure))) {
        return false;
    }
    struct attempt other = {0};
    const bool fits = !test_add_board(&other.test, &test->boards[0], test->answers[0]) &&
                      !test_compose(&other.test, hearing->plan->problem, !test->exam) &&
                      !attempt_probe(hearing, hearing->program.workplace, &other) &&
                      gave_output(&other) && has_right_form(hearing, &other);
    attempt_free(&other);
    if (fits) {
        hearing->report->notes &= ~(1U << NOTE_JAVA_CLASS_NAME);
        report_add_note(hearing->report,
                        test->exam ? NOTE_WRITTEN_FOR_JUDGE : NOTE_WRITTEN_FOR_EXAM);
    }
    return fits;
}

/* Whether the first test could be made, and was run. */
static bool run_first_test(const struct hearing *hearing, struct attempt *attempt) {
    const struct turn turn = hearing_turn(hearing);
    const struct mode *mode = hearing->list->mode;
    return !hearing_make(hearing, &turn, 0, attempt) &&
           (!mode->answer || !mode->answer(hearing, &turn, attempt)) &&
           attempt->culprit == CULPRIT_PROGRAM &&
           !attempt_probe(hearing, WORKPLACE_SCRATCH, attempt);
}

void probe_input_file(const struct hearing *hearing) {
    const struct program *program = &hearing->program;
    const bool suspected = program->submission.command
                               ? program->workplace == WORKPLACE_SCRATCH && hearing->passed > 0
                               : program->facts.input_count > 0;
    struct attempt with = {0};
    struct attempt without = {0};
    if (suspected && run_first_test(hearing, &with) && gave_output(&with) &&
        !test_copy(&without.test, &with.test) &&
        !attempt_probe(hearing, WORKPLACE_EMPTY, &without) && without.verdict != VERDICT_PASSED &&
        !output_equal(&with.output, &without.output)) {
        report_add_note(hearing->report, NOTE_OPENS_INPUT_FILE);
    }
    attempt_free(&with);
    attempt_free(&without);
}

struct placement_search {
    const struct hearing *hearing;
    uint32_t placements; /* that have held on every test so far */
};

static int make_listed(void *user, const struct turn *turn, int32_t index,
                       struct attempt *attempt) {
    return hearing_make(((struct placement_search *)user)->hearing, turn, index, attempt);
}

static bool leaves_no_placement(void *user, const struct attempt *attempt) {
    struct placement_search *search = user;
    if (attempt->culprit == CULPRIT_PROGRAM) {
        const bool ended = attempt->verdict <= VERDICT_WRONG_ANSWER;
        search->placements &=
            ended ? output_placements(&attempt->output, &attempt->test.expected) : 0;
    }
    return search->placements == 0;
}

bool probe_extra_output(const struct hearing *hearing) {
    enum { TESTS = 20, EXAM_TESTS = 2 };
    static const struct mistake extra_output = {
        .id = "extra-output", .what = &msg_extra_output_what, .fix = &msg_extra_output_fix};
    struct placement_search search = {hearing, PLACED_ANYHOW};
    if (leaves_no_placement(&search, &hearing->failure)) {
        return false;
    }
    const struct sweep sweep = {.until = hearing->plan->exam ? EXAM_TESTS : TESTS,
                                .make = make_listed,
                                .finds = leaves_no_placement,
                                .user = &search};
    if (sweep_run(hearing, sweep, NULL).ending != SWEEP_CLEAR) {
        return false;
    }
    hearing->report->diagnosis =
        (struct diagnosis){.named_count = 1, .named = {{.mistake = &extra_output}}};
    return true;
}
