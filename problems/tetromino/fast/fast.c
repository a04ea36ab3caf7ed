#include "tetromino/fast/fast.h"

#include "base/numbers.h"
#include "tetromino/fast/sweep.h"

enum { PIECE_MAX = 32 };

/* Redelmeier's enumeration, with each piece rooted at its first cell in reading order. */
struct growth {
    const struct instance *instance;
    struct solution *solution;
    bool *seen;
    int32_t piece[PIECE_MAX], queue[4 * PIECE_MAX + 1];
    int32_t heaviest;
};

static void grow(struct growth *growth, int32_t size, int64_t sum, int32_t first, int32_t end) {
    static const gridlab_cell STEPS[] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    const struct instance *instance = growth->instance;
    struct solution *solution = growth->solution;
    const int64_t most = sum + (int64_t)(instance->option - size) * growth->heaviest;
    if (solution->has_answer && most <= solution->answer) {
        return;
    }
    if (size == instance->option) {
        solution_prove(solution, GRIDLAB_OPTIMAL, sum);
        solution->witness.length = 0;
        for (int32_t i = 0; i < size; i++) {
            witness_add(&solution->witness, instance_cell(instance, growth->piece[i]));
        }
        return;
    }
    for (int32_t i = first; i < end; i++) {
        const gridlab_cell cell = instance_cell(instance, growth->queue[i]);
        int32_t grown = end;
        for (int32_t way = 0; way < COUNT_OF(STEPS); way++) {
            const gridlab_cell next = {cell.row + STEPS[way].row, cell.column + STEPS[way].column};
            if (instance_holds(instance, next) && !growth->seen[instance_index(instance, next)]) {
                growth->queue[grown] = instance_index(instance, next);
                growth->seen[growth->queue[grown++]] = true;
            }
        }
        growth->piece[size] = growth->queue[i];
        grow(growth, size + 1, sum + instance->values[growth->queue[i]], i + 1, grown);
        while (grown > end) {
            growth->seen[growth->queue[--grown]] = false;
        }
    }
}

gridlab_status tetromino_fast(const struct instance *instance, struct search *search,
                              struct solution *solution) {
    const int32_t cells = instance_cells(instance);
    if (cells < instance->option) {
        solution->outcome = GRIDLAB_IMPOSSIBLE;
        return GRIDLAB_OK;
    }
    if (instance->option == SWEEP_CELLS && !search->settings.force_large &&
        tetromino_sweep(instance, search, solution)) {
        return GRIDLAB_OK;
    }
    struct growth growth = {.instance = instance, .solution = solution, .heaviest = INT32_MIN};
    growth.seen = ARENA_ARRAY(&search->arena, bool, cells);
    if (search->arena.failed) {
        return GRIDLAB_NO_MEMORY;
    }
    for (int32_t cell = 0; cell < cells; cell++) {
        growth.heaviest = max32(growth.heaviest, instance->values[cell]);
    }
    for (int32_t root = 0; root < cells; root++) {
        growth.seen[root] = true;
        growth.queue[0] = root;
        grow(&growth, 0, 0, 0, 1);
    }
    witness_sort(&solution->witness);
    return GRIDLAB_OK;
}
