/* Adds up each row and each column once. It shares no logic with rules.c: each tests the other. */
#include "_template/rules.h"

gridlab_status template_fast(const struct instance *board, struct search *search,
                             struct solution *solution) {
    int64_t *in_row = ARENA_ARRAY(&search->arena, int64_t, board->rows);
    int64_t *in_column = ARENA_ARRAY(&search->arena, int64_t, board->columns);
    if (!in_row || !in_column) {
        return GRIDLAB_NO_MEMORY;
    }
    for (int32_t i = 0; i < instance_cells(board); i++) {
        in_row[i / board->columns] += board->values[i];
        in_column[i % board->columns] += board->values[i];
    }
    int32_t best = 0;
    int64_t most = INT64_MIN;
    for (int32_t i = 0; i < instance_cells(board); i++) {
        const int64_t sum =
            in_row[i / board->columns] + in_column[i % board->columns] - board->values[i];
        if (sum > most) {
            most = sum;
            best = i;
        }
    }
    witness_add(&solution->witness, instance_cell(board, best));
    solution_prove(solution, GRIDLAB_OPTIMAL, most);
    return GRIDLAB_OK;
}
