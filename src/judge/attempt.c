#include "judge/attempt.h"

#include "base/clock.h"
#include "judge/output.h"
#include "judge/verdict.h"

#include <errno.h>

enum { PROBE_SECONDS = 2 };

void attempt_free(struct attempt *attempt) {
    test_free(&attempt->test);
    buffer_free(&attempt->output);
}

void attempt_swap(struct attempt *a, struct attempt *b) {
    const struct attempt kept = *a;
    *a = *b;
    *b = kept;
}

static bool is_right(const struct check_plan *plan, const struct attempt *attempt) {
    const uint32_t placements = output_placements(&attempt->output, &attempt->test.expected);
    const uint32_t tolerated = attempt->test.exam ? PLACED_NUMBERED : PLACED_LAST;
    return placements == PLACED_ANYHOW || (plan->last_line && (placements & tolerated));
}

static int launch_and_judge(const struct hearing *hearing, const struct turn *turn,
                            struct launch launch, struct attempt *attempt) {
    const struct program *program = &hearing->program;
    const int error = program_run(program, turn, launch, &attempt->result, &attempt->output);
    if (error || attempt->result.ending == PROCESS_NOT_STARTED) {
        return error ? error : attempt->result.code;
    }
    output_trim(&attempt->output);
    attempt->verdict = verdict_of_run(program, &attempt->result, attempt->test.expected.size);
    if (attempt->verdict == VERDICT_PASSED && !is_right(hearing->plan, attempt)) {
        attempt->verdict = VERDICT_WRONG_ANSWER;
    }
    return 0;
}

int attempt_run(const struct hearing *hearing, const struct turn *turn, struct attempt *attempt) {
    const struct launch launch = {.input = &attempt->test.input,
                                  .seconds = TIME_TOLERANCE * hearing->program.limits.seconds,
                                  .workplace = hearing->program.workplace};
    return launch_and_judge(hearing, turn, launch, attempt);
}

int attempt_probe(const struct hearing *hearing, enum workplace workplace,
                  struct attempt *attempt) {
    const double usual = TIME_TOLERANCE * hearing->program.limits.seconds;
    const struct launch launch = {.input = &attempt->test.input,
                                  .seconds = usual < PROBE_SECONDS ? usual : PROBE_SECONDS,
                                  .workplace = workplace};
    const struct turn turn = hearing_turn(hearing);
    return launch_and_judge(hearing, &turn, launch, attempt);
}

struct sweeper {
    const struct hearing *hearing;
    struct sweep sweep;
    atomic_int horizon;   /* the first index found so far */
    pthread_mutex_t lock; /* guards the members below, and the report */
    int32_t next;
    int32_t first_lost; /* to Ctrl-C, the deadline or an error */
    struct attempt *found;
};

/* The next index, or -1 if there is nothing more to do. */
static int32_t claim(struct sweeper *sweeper) {
    const struct sweep *sweep = &sweeper->sweep;
    const bool late = sweep->last_start > 0 && clock_seconds() > sweep->last_start;
    pthread_mutex_lock(&sweeper->lock);
    const bool open = !late && sweeper->next < sweeper->first_lost &&
                      sweeper->next < atomic_load(&sweeper->horizon);
    const int32_t index = open ? sweeper->next++ : -1;
    pthread_mutex_unlock(&sweeper->lock);
    return index;
}

static void settle(struct sweeper *sweeper, struct attempt *attempt, int error) {
    pthread_mutex_lock(&sweeper->lock);
    const bool wanted = attempt->index < atomic_load(&sweeper->horizon);
    if (wanted && error) {
        sweeper->first_lost = min32(sweeper->first_lost, attempt->index);
        verdict_give_up(sweeper->hearing->report, error);
    } else if (wanted && !attempt->skipped && sweeper->sweep.finds(sweeper->sweep.user, attempt)) {
        atomic_store(&sweeper->horizon, attempt->index);
        if (sweeper->found) {
            attempt_swap(sweeper->found, attempt);
        }
    }
    pthread_mutex_unlock(&sweeper->lock);
}

static int make_and_run(const struct sweeper *sweeper, const struct turn *turn,
                        struct attempt *attempt) {
    const struct hearing *hearing = sweeper->hearing;
    const struct mode *mode = hearing->list->mode;
    test_clear(&attempt->test);
    attempt->index = turn->index;
    attempt->skipped = false;
    attempt->culprit = CULPRIT_PROGRAM;
    int error = turn_is_over(turn) ? ECANCELED : 0;
    error = error ? error : sweeper->sweep.make(sweeper->sweep.user, turn, turn->index, attempt);
    if (!error && !attempt->skipped && attempt->culprit == CULPRIT_PROGRAM && mode->answer) {
        error = mode->answer(hearing, turn, attempt);
    }
    if (!error && !attempt->skipped && attempt->culprit == CULPRIT_PROGRAM) {
        error = attempt_run(hearing, turn, attempt);
    }
    return error;
}

static void work(void *shared, int32_t worker) {
    struct sweeper *sweeper = shared;
    struct attempt attempt = {0};
    struct turn turn = hearing_turn(sweeper->hearing);
    turn.slot += worker;
    turn.deadline = sweeper->sweep.deadline;
    turn.horizon = &sweeper->horizon;
    while ((turn.index = claim(sweeper)) >= 0) {
        settle(sweeper, &attempt, make_and_run(sweeper, &turn, &attempt));
    }
    attempt_free(&attempt);
}

struct sweep_result sweep_run(const struct hearing *hearing, struct sweep sweep,
                              struct attempt *found) {
    /* Makers may read `found`, so it stays as it is until they have finished. */
    struct attempt first = {0};
    struct sweeper sweeper = {.hearing = hearing,
                              .sweep = sweep,
                              .horizon = sweep.until,
                              .lock = PTHREAD_MUTEX_INITIALIZER,
                              .next = sweep.from,
                              .first_lost = sweep.until,
                              .found = found ? &first : NULL};
    const int32_t width = sweep.singly ? 1 : min32(hearing->width, sweep.until - sweep.from);
    parallel_run(max32(width, 1), work, &sweeper);
    pthread_mutex_destroy(&sweeper.lock);
    struct sweep_result result = {SWEEP_FOUND, atomic_load(&sweeper.horizon)};
    if (result.reached == sweep.until) {
        result.reached = min32(sweeper.next, sweeper.first_lost);
        result.ending = result.reached < sweep.until ? SWEEP_CUT_SHORT : SWEEP_CLEAR;
    } else if (found) {
        attempt_swap(found, &first);
    }
    attempt_free(&first);
    return result;
}
