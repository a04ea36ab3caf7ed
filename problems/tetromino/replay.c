#include "tetromino/messages.h"
#include "tetromino/rules.h"

#include <stdlib.h>

static int32_t distance(gridlab_cell a, gridlab_cell b) {
    return abs(a.row - b.row) + abs(a.column - b.column);
}

static struct message objection_to(const struct instance *board, const struct witness *piece) {
    if (piece->length != board->option) {
        return MESSAGE(&msg_tetromino_wrong_size, NUMBER(board->option), NUMBER(piece->length));
    }
    bool joined[PIECE_CELLS_MAX] = {true};
    for (int32_t round = 0; round < piece->length; round++) {
        for (int32_t a = 0; a < piece->length; a++) {
            for (int32_t b = 0; b < piece->length; b++) {
                if (a != b && distance(piece->cells[a], piece->cells[b]) == 0) {
                    return MESSAGE(&msg_tetromino_cell_twice, CELL(piece->cells[a]));
                }
                joined[a] |= joined[b] && distance(piece->cells[a], piece->cells[b]) == 1;
            }
        }
    }
    for (int32_t i = 0; i < piece->length; i++) {
        if (!joined[i]) {
            return MESSAGE(&msg_tetromino_apart, CELL(piece->cells[i]), CELL(piece->cells[0]));
        }
    }
    return (struct message){0};
}

gridlab_status tetromino_replay(const struct instance *board, const struct rulebook *rules,
                                const struct witness *witness, struct search *search,
                                struct trace *trace, struct replay *replay) {
    (void)rules;
    (void)search;
    trace_begin(trace, board->rows, board->columns);
    for (int32_t i = 0; trace && i < instance_cells(board); i++) {
        trace_set(trace, instance_cell(board, i), numbered_face(0, board->values[i]));
    }
    trace_step(trace, STEP_KEY, MESSAGE(&msg_tetromino_board, NUMBER(board->option)));
    if (witness->length == 0 && instance_cells(board) < board->option) {
        return GRIDLAB_OK;
    }
    replay->objection = objection_to(board, witness);
    if (replay->objection.text) {
        return GRIDLAB_OK;
    }
    for (int32_t i = 0; i < witness->length; i++) {
        const int32_t value = board->values[instance_index(board, witness->cells[i])];
        trace_set(trace, witness->cells[i], numbered_face(1, value));
        replay->score += value;
    }
    replay->has_score = true;
    trace_score(trace, replay->score);
    trace_step(trace, STEP_KEY, MESSAGE(&msg_tetromino_piece, NUMBER(replay->score)));
    return GRIDLAB_OK;
}
