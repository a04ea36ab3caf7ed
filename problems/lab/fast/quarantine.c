#include "lab/fast/quarantine.h"

#include "lab/fast/budgets.h"
#include "lab/fast/flow.h"

/* The greedy plan skips so many cells that it cannot afford, once it saves most of the maze. */
enum { REFUSALS_MAX = 1 << 10 };

struct cordon {
    struct lab_flow flow;
    struct lab_cut cut;
    int32_t *order; /* the viruses, then the other cells, nearest first */
    int32_t *steps; /* to a cell from the nearest virus, plus one */
    int32_t count;
};

static void measure_steps(struct cordon *cordon) {
    const struct lab_maze *maze = cordon->flow.maze;
    for (int32_t cell = 0; cell < maze->size && lab_flow_spend(&cordon->flow, 1); cell++) {
        if (maze->states[cell] == LAB_INFECTED) {
            cordon->steps[cell] = 1;
            cordon->order[cordon->count++] = cell;
        }
    }
    for (int32_t head = 0; head < cordon->count && lab_flow_spend(&cordon->flow, 1); head++) {
        const int32_t cell = cordon->order[head];
        for (int32_t side = 0; side < LAB_SIDES; side++) {
            const int32_t next = cell + maze->steps[side];
            if (maze->states[next] != LAB_SOLID && !cordon->steps[next]) {
                cordon->steps[next] = cordon->steps[cell] + 1;
                cordon->order[cordon->count++] = next;
            }
        }
    }
}

static bool try_clean(struct cordon *cordon, int32_t cell, int32_t budget) {
    struct lab_flow *flow = &cordon->flow;
    if (flow->sites[cell].state != LAB_OPEN) {
        return flow->sites[cell].state == LAB_CLEAN;
    }
    const struct lab_flow_mark mark = lab_flow_mark(flow);
    if (lab_flow_clean(flow, cell, budget, &cordon->cut)) {
        return true;
    }
    lab_flow_undo(flow, mark);
    return false;
}

/* Moves the cut as near to the viruses as it goes without growing. By the rule of free growth, an
 * optimum that keeps the clean cells clean saves all that this adds. */
static void tighten(struct cordon *cordon) {
    for (int32_t i = 0; i < cordon->cut.count && !cordon->flow.halted;) {
        i += !try_clean(cordon, cordon->cut.cells[i], cordon->cut.count);
    }
}

/* Keeps clean what it can afford of the cells more than `distance` steps away, farthest first. */
static void draw_cordon(struct cordon *cordon, int32_t distance, int32_t budget) {
    struct lab_flow *flow = &cordon->flow;
    lab_flow_reset(flow);
    cordon->cut = (struct lab_cut){0};
    for (int32_t i = cordon->count - 1, refusals = 0; i >= 0 && lab_flow_spend(flow, 1); i--) {
        const int32_t cell = cordon->order[i];
        if (cordon->steps[cell] - 1 <= distance) {
            break;
        }
        if (!try_clean(cordon, cell, budget)) {
            if (refusals++ == 0) {
                tighten(cordon);
            }
            if (refusals > REFUSALS_MAX || cordon->cut.saved < flow->maze->total_weight / 2) {
                break;
            }
        }
    }
    tighten(cordon);
}

static void offer_cut(const struct lab_cut *cut, struct lab_result *result) {
    const struct lab_plan plan = lab_cut_plan(cut, result->walls);
    lab_result_offer(result, &plan, result->walls);
}

/* The maze without the clean cells. Each cell of the cut weighs `penalty` more, so that no plan
 * that lets the infection reach one can be best. */
static void cut_out_wards(struct lab_maze *wards, struct cordon *cordon, int32_t penalty) {
    const struct lab_maze *maze = cordon->flow.maze;
    wards->total_weight = 0;
    for (int32_t i = 0; i < cordon->count && lab_flow_spend(&cordon->flow, 1); i++) {
        const int32_t cell = cordon->order[i];
        if (cordon->flow.sites[cell].state != LAB_CLEAN) {
            wards->states[cell] = maze->states[cell];
            wards->weights[cell] = maze->weights[cell];
            wards->total_weight += maze->weights[cell];
        }
    }
    for (int32_t i = 0; i < cordon->cut.count; i++) {
        wards->weights[cordon->cut.cells[i]] += penalty;
        wards->total_weight += penalty;
    }
}

/* Says whether the wards were filled in: they then hold every better plan. */
static bool find_wards(struct lab_maze *wards, struct cordon *cordon, struct lab_result *result) {
    const int32_t total = cordon->flow.maze->total_weight;
    measure_steps(cordon);
    draw_cordon(cordon, 1, result->walls);
    if (cordon->flow.halted) {
        return false;
    }
    offer_cut(&cordon->cut, result);
    const int32_t infected = total - result->plan.saved;
    draw_cordon(cordon, infected, result->walls);
    if (cordon->cut.saved < total / 2) {
        return false;
    }
    cut_out_wards(wards, cordon, infected + 1);
    return !cordon->flow.halted;
}

/* A plan loses as many cells in the wards as in the maze, so the figures differ by a constant. */
static bool solve_wards(const struct lab_maze *wards, int32_t total, struct lab_result *result) {
    const int32_t shift = wards->total_weight - total;
    result->plan.saved += shift;
    result->bound += shift;
    result->answer_offset -= shift;
    const bool enough_memory = lab_budgets_solve(wards, result);
    result->plan.saved -= shift;
    result->bound -= shift;
    result->answer_offset += shift;
    return enough_memory;
}

bool lab_quarantine(const struct lab_maze *maze, struct lab_result *result) {
    struct arena *arena = &result->search->arena;
    const struct arena_block *start = arena->newest;
    struct lab_maze wards = *maze;
    wards.tiles = NULL;
    wards.states = ARENA_ARRAY(arena, uint8_t, maze->size);
    wards.weights = ARENA_ARRAY(arena, int32_t, maze->size);
    const struct arena_block *after_wards = arena->newest;
    struct cordon cordon = {0};
    cordon.order = ARENA_ARRAY(arena, int32_t, maze->size);
    cordon.steps = ARENA_ARRAY(arena, int32_t, maze->size);
    lab_flow_open(&cordon.flow, maze, result->search);
    const bool found = !arena->failed && find_wards(&wards, &cordon, result);
    bool enough_memory = !arena->failed && !cordon.flow.out_of_memory;
    lab_flow_close(&cordon.flow);
    arena_rewind(arena, after_wards);
    if (found) {
        enough_memory = solve_wards(&wards, maze->total_weight, result);
    }
    arena_rewind(arena, start);
    return enough_memory;
}
