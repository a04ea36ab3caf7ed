#include "lab/fast/fast.h"

#include "lab/fast/budgets.h"
#include "lab/fast/peeling.h"

static void wall_in_every_virus(const struct lab_maze *maze, struct lab_result *result) {
    for (int32_t cell = 0; result->plan.count < maze->exposed_count; cell++) {
        if (maze->states[cell] == LAB_EXPOSED) {
            result->plan.walls[result->plan.count++] = cell;
        }
    }
}

static gridlab_status solve_large(const struct instance *instance, struct search *search,
                                  struct solution *solution) {
    const int32_t walls = instance->option;
    search_report_bound(search, instance_cells(instance) - walls);
    struct lab_tiles tiles;
    if (!lab_tiles_load(&tiles, instance, search)) {
        return GRIDLAB_NO_MEMORY;
    }
    if (tiles.empty_count < walls) {
        solution->outcome = GRIDLAB_IMPOSSIBLE;
        return GRIDLAB_OK;
    }
    struct lab_result result = {.bound = walls > 0 ? tiles.empty_count - tiles.clean_count : 0,
                                .answer_offset = tiles.clean_count - walls};
    search_report_bound(search, result.bound + result.answer_offset);
    struct lab_maze maze;
    if (walls > 0 && lab_maze_build(&maze, &tiles)) {
        if (maze.exposed_count <= walls) {
            wall_in_every_virus(&maze, &result);
        } else if (!lab_budgets_solve(&maze, walls, search, &result)) {
            return GRIDLAB_NO_MEMORY;
        }
    }
    if (search->arena.failed) {
        return GRIDLAB_NO_MEMORY;
    }
    for (int32_t i = 0; i < result.plan.count; i++) {
        witness_add(&solution->witness, lab_maze_place(&maze, result.plan.walls[i]));
    }
    solution->has_answer = true;
    solution->answer = lab_tiles_complete(&tiles, &solution->witness, walls);
    solution->bound = result.bound + result.answer_offset;
    solution->outcome = solution->answer == solution->bound ? GRIDLAB_OPTIMAL : GRIDLAB_STOPPED;
    return GRIDLAB_OK;
}

gridlab_status lab_fast(const struct instance *instance, struct search *search,
                        struct solution *solution) {
    if (search->settings.force_large || !lab_peeling_fits(instance)) {
        return solve_large(instance, search, solution);
    }
    lab_peeling_solve(instance, search->settings.cpu, solution);
    return GRIDLAB_OK;
}
