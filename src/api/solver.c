/* The public handle: its life, its options and its errors. */
#include "api/solver.h"

#include "api/messages.h"
#include "base/parallel.h"
#include "contract/messages.h"

#include <stdlib.h>
#include <string.h>

gridlab_solver *gridlab_new(const gridlab_problem *problem) {
    gridlab_solver *solver = problem ? calloc(1, sizeof *solver) : NULL;
    if (solver) {
        solver->problem = problem;
        solver->option = problem->option.judge;
        solver->search.settings.cpu = cpu_detect();
        solver->search.settings.threads = min32(cpu_cores(), THREADS_MAX);
        solver_drop_board(solver);
    }
    return solver;
}

void gridlab_free(gridlab_solver *solver) {
    if (solver) {
        solver_drop_stream(solver);
        instance_free(&solver->board);
        buffer_free(&solver->written);
        buffer_free(&solver->error_message);
        free(solver);
    }
}

void solver_drop_board(gridlab_solver *solver) {
    solver->has_board = solver->solved = false;
    solution_clear(&solver->solution);
}

void solver_drop_stream(gridlab_solver *solver) {
    if (solver->stream) {
        reader_free(solver->stream);
        solver->stream = NULL;
    }
}

enum key { KEY_METHOD, KEY_THREADS, KEY_TIME_LIMIT, KEY_LANGUAGE, KEY_PORTABLE, KEY_OWN, KEYS };

static void apply(gridlab_solver *solver, enum key key, int32_t value) {
    struct search_settings *settings = &solver->search.settings;
    if (key == KEY_METHOD) {
        solver->method = (gridlab_method)value;
    } else if (key == KEY_THREADS) {
        settings->threads = value ? value : min32(cpu_cores(), THREADS_MAX);
    } else if (key == KEY_TIME_LIMIT) {
        settings->time_limit = value / 1000.0;
    } else if (key == KEY_LANGUAGE) {
        solver->language = (gridlab_language)value;
    } else if (key == KEY_PORTABLE) {
        settings->cpu = value ? CPU_PORTABLE : cpu_detect();
    } else if (value != solver->option) {
        solver->option = value;
        solver_drop_board(solver);
        solver_drop_stream(solver);
    }
}

gridlab_status gridlab_set(gridlab_solver *solver, const char *key, int64_t value) {
    const struct {
        const char *name;
        struct range range;
    } keys[KEYS] = {
        [KEY_METHOD] = {"method", {GRIDLAB_FAST, GRIDLAB_PLAIN}},
        [KEY_THREADS] = {"threads", {0, THREADS_MAX}},
        [KEY_TIME_LIMIT] = {"time-limit-ms", {0, INT32_MAX}},
        [KEY_LANGUAGE] = {"language", {GRIDLAB_ENGLISH, GRIDLAB_KOREAN}},
        [KEY_PORTABLE] = {"portable", {0, 1}},
        [KEY_OWN] = {solver->problem->option.key, solver->problem->option.accepted},
    };
    for (enum key i = 0; key && i < KEYS; i++) {
        if (!keys[i].name || strcmp(keys[i].name, key) != 0) {
            continue;
        }
        if (!range_holds(keys[i].range, value)) {
            return solver_fail(solver, GRIDLAB_BAD_ARGUMENT,
                               MESSAGE(&msg_value_out_of_range, STRING(key),
                                       NUMBER(keys[i].range.low), NUMBER(keys[i].range.high)));
        }
        apply(solver, i, (int32_t)value);
        return GRIDLAB_OK;
    }
    return solver_fail(solver, GRIDLAB_BAD_ARGUMENT,
                       MESSAGE(&msg_unknown_key, STRING(key ? key : "")));
}

void gridlab_on_progress(gridlab_solver *solver, gridlab_progress_fn callback, void *user) {
    solver->search.settings.on_progress = callback;
    solver->search.settings.user = user;
}

gridlab_status solver_fail(gridlab_solver *solver, gridlab_status status, struct message message) {
    solver->error_line = solver->error_column = 0;
    solver->error_cause = message.text;
    buffer_clear(&solver->error_message);
    buffer_add_message(&solver->error_message, solver->language, message);
    return status;
}

gridlab_status solver_check_memory(gridlab_solver *solver, gridlab_status status) {
    return status == GRIDLAB_OK ? status : solver_fail(solver, status, PHRASE(&msg_no_memory));
}

gridlab_status solver_require_board(gridlab_solver *solver) {
    return solver->has_board ? GRIDLAB_OK
                             : solver_fail(solver, GRIDLAB_BAD_ARGUMENT, PHRASE(&msg_no_board));
}

int64_t gridlab_error_line(const gridlab_solver *solver) {
    return solver->error_line;
}

int64_t gridlab_error_column(const gridlab_solver *solver) {
    return solver->error_column;
}

const char *gridlab_error_cause(const gridlab_solver *solver) {
    return solver->error_cause ? solver->error_cause->id : "";
}

const char *gridlab_error_message(const gridlab_solver *solver) {
    return solver->error_message.failed ? msg_no_memory.in[solver->language]
                                        : buffer_string(&solver->error_message);
}
