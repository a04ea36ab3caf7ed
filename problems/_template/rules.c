/* The rules, written to be read. The plain solver and the replay share them, and a mistake is one
 * decision inside them. */
#include "_template/rules.h"
#include "_template/messages.h"

/* The rook covers its row and its column. The trace may be NULL. */
static int64_t cover(const struct instance *board, const struct rulebook *rules, gridlab_cell rook,
                     struct trace *trace) {
    int64_t sum = makes(rules, CELL_COUNTED_TWICE) ? *instance_at(board, rook.row, rook.column) : 0;
    for (int32_t i = 0; i < instance_cells(board); i++) {
        const gridlab_cell cell = instance_cell(board, i);
        if (cell.row == rook.row || cell.column == rook.column) {
            sum += board->values[i];
            trace_set(trace, cell, numbered_face(LOOK_COVERED, board->values[i]));
        }
    }
    return sum;
}

gridlab_status template_plain(const struct instance *board, const struct rulebook *rules,
                              struct search *search, struct solution *solution) {
    (void)search; /* a solver that can run for over 20 ms polls search_should_stop */
    for (int32_t i = 0; i < instance_cells(board); i++) {
        const int64_t sum = cover(board, rules, instance_cell(board, i), NULL);
        if (!solution->has_answer || sum > solution->answer) {
            solution_prove(solution, GRIDLAB_OPTIMAL, sum);
            solution->witness.length = 0;
            witness_add(&solution->witness, instance_cell(board, i));
        }
    }
    return GRIDLAB_OK;
}

gridlab_status template_replay(const struct instance *board, const struct rulebook *rules,
                               const struct witness *witness, struct search *search,
                               struct trace *trace, struct replay *replay) {
    (void)search;
    for (int32_t i = 0; i < instance_cells(board); i++) {
        trace_set(trace, instance_cell(board, i), numbered_face(LOOK_NUMBER, board->values[i]));
    }
    trace_step(trace, STEP_KEY, PHRASE(&msg_template_board));
    if (witness->length != 1) {
        replay->objection = PHRASE(&msg_template_one_rook);
        return GRIDLAB_OK;
    }
    const gridlab_cell rook = witness->cells[0];
    replay->has_score = true;
    replay->score = cover(board, rules, rook, trace);
    trace_mark(trace, rook);
    trace_score(trace, replay->score);
    trace_step(trace, STEP_KEY, MESSAGE(&msg_template_placed, CELL(rook), NUMBER(replay->score)));
    return GRIDLAB_OK;
}
