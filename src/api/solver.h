/* What stands behind the public handle. */
#ifndef GRIDLAB_API_SOLVER_H
#define GRIDLAB_API_SOLVER_H

#include "contract/problem.h"
#include "reader/reader.h"

struct gridlab_solver {
    const gridlab_problem *problem;
    int32_t option;
    gridlab_method method;
    gridlab_language language;
    struct search search;

    struct reader *stream;
    bool has_board, solved;
    struct instance board;
    struct buffer written;

    int64_t error_line, error_column;
    const struct text *error_cause;
    struct buffer error_message;

    struct solution solution;
};

/* These record the error and return the status. */
gridlab_status solver_fail(gridlab_solver *solver, gridlab_status status, struct message message);
/* For a call that fails only for want of memory. */
gridlab_status solver_check_memory(gridlab_solver *solver, gridlab_status status);
gridlab_status solver_require_board(gridlab_solver *solver);

/* Forgets the board and its solution. */
void solver_drop_board(gridlab_solver *solver);
void solver_drop_stream(gridlab_solver *solver);

#endif
