#include "tetromino/rules.h"

static const gridlab_cell SIDES[4] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

struct growth {
    const struct instance *board;
    struct search *search;
    struct solution *best;
    bool *listed;
    int32_t list[4 * PIECE_CELLS_MAX];
    int32_t piece[PIECE_CELLS_MAX];
    uint32_t steps;
    bool stopped;
};

static void grow(struct growth *g, int32_t size, int32_t from, int32_t end, int64_t sum) {
    const struct instance *board = g->board;
    if (size == board->option) {
        if (!g->best->has_answer || sum > g->best->answer) {
            g->best->has_answer = true;
            g->best->answer = sum;
            g->best->witness.length = 0;
            for (int32_t i = 0; i < size; i++) {
                witness_add(&g->best->witness, instance_cell(board, g->piece[i]));
            }
        }
        return;
    }
    if (++g->steps % 16384 == 0 && search_should_stop(g->search)) {
        g->stopped = true;
    }
    for (int32_t i = from; i < end && !g->stopped; i++) {
        const gridlab_cell cell = instance_cell(board, g->piece[size] = g->list[i]);
        int32_t longer = end;
        for (int32_t side = 0; side < 4; side++) {
            const gridlab_cell next = {cell.row + SIDES[side].row,
                                       cell.column + SIDES[side].column};
            const int32_t index = instance_index(board, next);
            if (instance_holds(board, next) && index > g->list[0] && !g->listed[index]) {
                g->listed[g->list[longer++] = index] = true;
            }
        }
        grow(g, size + 1, i + 1, longer, sum + board->values[g->list[i]]);
        while (longer > end) {
            g->listed[g->list[--longer]] = false;
        }
    }
}

gridlab_status tetromino_plain(const struct instance *board, const struct rulebook *rules,
                               struct search *search, struct solution *solution) {
    (void)rules;
    if (instance_cells(board) < board->option) {
        solution->outcome = GRIDLAB_IMPOSSIBLE;
        return GRIDLAB_OK;
    }
    struct growth g = {.board = board, .search = search, .best = solution};
    g.listed = ARENA_ARRAY(&search->arena, bool, instance_cells(board));
    if (!g.listed) {
        return GRIDLAB_NO_MEMORY;
    }
    int32_t largest = INT32_MIN;
    for (int32_t i = 0; i < instance_cells(board); i++) {
        largest = max32(largest, board->values[i]);
    }
    solution->bound = (int64_t)largest * board->option;
    search_report_bound(search, solution->bound);
    for (int32_t first = 0; first < instance_cells(board) && !g.stopped; first++) {
        g.list[0] = first;
        grow(&g, 0, 0, 1, 0);
    }
    witness_sort(&solution->witness);
    if (!g.stopped) {
        solution_prove(solution, GRIDLAB_OPTIMAL, solution->answer);
    }
    return GRIDLAB_OK;
}
