#include "lab/fast/fast.h"

#include "lab/fast/budgets.h"
#include "lab/fast/peeling.h"
#include "lab/fast/quarantine.h"

/* With more exposed cells than this for each wall, the viruses can seldom all be shut in. */
enum { EXPOSED_CELLS_A_WALL = 4 };

static void wall_in_every_virus(const struct lab_maze *maze, struct lab_plan *plan) {
    for (int32_t cell = 0; plan->count < maze->exposed_count; cell++) {
        if (maze->states[cell] == LAB_EXPOSED) {
            plan->walls[plan->count++] = cell;
        }
    }
}

/* False for want of memory. */
static bool search_maze(const struct lab_maze *maze, struct lab_result *result) {
    if (maze->exposed_count <= result->walls) {
        wall_in_every_virus(maze, &result->plan);
        return true;
    }
    /* Every exposed cell without a wall is infected. */
    lab_result_bound(result, maze->total_weight - (maze->exposed_count - result->walls));
    lab_result_offer(result, &(struct lab_plan){0}, 0);
    if (maze->exposed_count <= EXPOSED_CELLS_A_WALL * result->walls &&
        !lab_quarantine(maze, result)) {
        return false;
    }
    return result->plan.saved == result->bound || search_should_stop(result->search) ||
           lab_budgets_solve(maze, result);
}

static gridlab_status solve_large(const struct instance *instance, struct search *search,
                                  struct solution *solution) {
    const int32_t walls = instance->option;
    search_report_bound(search, instance_cells(instance));
    struct lab_tiles tiles;
    if (!lab_tiles_load(&tiles, instance, search)) {
        return GRIDLAB_NO_MEMORY;
    }
    if (tiles.empty_count < walls) {
        solution->outcome = GRIDLAB_IMPOSSIBLE;
        return GRIDLAB_OK;
    }
    struct lab_result result = {
        .search = search, .walls = walls, .answer_offset = tiles.clean_count - walls};
    lab_result_bound(&result, walls > 0 ? tiles.empty_count - tiles.clean_count : 0);
    struct lab_maze maze;
    const bool has_maze = walls > 0 && lab_maze_build(&maze, &tiles);
    if (search->arena.failed || (has_maze && !search_maze(&maze, &result))) {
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
