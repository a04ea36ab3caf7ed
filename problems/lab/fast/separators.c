#include "lab/fast/separators.h"

#include "base/random.h"

enum { DEALING_DEPTH = 3 };

struct branch {
    struct lab_cut cut;
    uint32_t shareable; /* a bit for each wall that may have an open neighbour */
    int32_t depth;
    uint64_t name; /* a hash of the way here */
};

static bool is_open(const struct lab_flow *flow, int32_t cell) {
    return flow->sites[cell].state == LAB_OPEN;
}

static void infect(struct lab_flow *flow, int32_t cell) {
    lab_flow_set(flow, cell, LAB_INFECTED);
    for (int32_t side = 0; side < LAB_SIDES; side++) {
        if (is_open(flow, cell + flow->maze->steps[side])) {
            lab_flow_set(flow, cell + flow->maze->steps[side], LAB_EXPOSED);
        }
    }
}

/* Two infected sides: a wall that touches no virus and only one infected cell would save more on
 * that cell. So it needs two neighbours that are not saved, and if it has just two, both are
 * infected. False if it has fewer. */
static bool keep_two_infected_sides(struct lab_flow *flow, int32_t wall) {
    const struct lab_maze *maze = flow->maze;
    if (maze->states[wall] == LAB_EXPOSED) {
        return true;
    }
    int32_t unsaved[LAB_SIDES], count = 0;
    for (int32_t side = 0; side < LAB_SIDES; side++) {
        const int32_t next = wall + maze->steps[side];
        unsaved[count] = next;
        count += (flow->sites[next].state != LAB_SOLID) & !lab_flow_saves(flow, next);
    }
    if (count == 2) {
        infect(flow, unsaved[0]);
        infect(flow, unsaved[1]);
    }
    return count >= 2;
}

/* An open neighbour of a wall, where a room that shares the wall could begin, or 0. */
static int32_t door_beside(const struct lab_flow *flow, int32_t wall) {
    for (int32_t side = 0; side < LAB_SIDES; side++) {
        if (is_open(flow, wall + flow->maze->steps[side])) {
            return wall + flow->maze->steps[side];
        }
    }
    return 0;
}

/* Makes walls of the cut's cells that cannot be clean, and applies the rule of two infected sides.
 * False if a wall breaks it. */
static bool settle(struct lab_flow *flow, struct branch *branch) {
    struct lab_cut *cut = &branch->cut;
    for (int32_t i = cut->walled; i < cut->count; i++) {
        const int32_t cell = cut->cells[i];
        if (!is_open(flow, cell)) {
            lab_flow_set(flow, cell, LAB_WALLED);
            if (!keep_two_infected_sides(flow, cell)) {
                return false;
            }
            cut->cells[i] = cut->cells[cut->walled];
            cut->cells[cut->walled] = cell;
            branch->shareable |= 1U << cut->walled;
            i = cut->walled++;
        }
    }
    for (uint32_t rest = branch->shareable; rest; rest &= rest - 1) {
        const int32_t i = __builtin_ctz(rest);
        if (!door_beside(flow, cut->cells[i])) {
            branch->shareable &= ~(1U << i);
        }
    }
    return true;
}

/* Smaller budget: all that a plan saves beyond this cut could be saved on its own by the walls not
 * yet placed, with the cut's undecided cells and its shareable walls. If those are fewer than the
 * budget, their optimum is known. */
static bool is_hopeless(const struct lab_explorer *explorer, const struct branch *branch) {
    const struct lab_contest *contest = explorer->contest;
    const struct lab_cut *cut = &branch->cut;
    const int32_t reused = cut->count - cut->walled + __builtin_popcount(branch->shareable);
    const int32_t rest = contest->budget - cut->walled + reused;
    return rest < contest->budget &&
           !lab_beats_record(contest, cut->saved + contest->most_saved[rest] - reused,
                             explorer->task.number);
}

static void claim_record(struct lab_explorer *explorer, const struct lab_cut *cut) {
    struct lab_contest *contest = explorer->contest;
    const int32_t saved = cut->saved + contest->budget - cut->count;
    const int64_t merit = lab_merit(saved, explorer->task.number);
    int64_t record = atomic_load(&contest->record);
    while (merit > record && !atomic_compare_exchange_weak(&contest->record, &record, merit)) {
    }
    if (merit > record) {
        explorer->best_merit = merit;
        explorer->best = lab_cut_plan(cut, contest->budget);
    }
}

static void add_to_stock(struct lab_explorer *explorer, const struct lab_cut *cut) {
    struct lab_flow *flow = &explorer->flow;
    struct lab_wall walls[LAB_WALLS_MAX];
    for (int32_t i = 0; i < cut->count; i++) {
        uint32_t sides = 0;
        for (int32_t side = 0; side < LAB_SIDES; side++) {
            const int32_t next = cut->cells[i] + flow->maze->steps[side];
            sides |= (uint32_t)(flow->sites[next].state == LAB_CLEAN) << side;
        }
        walls[i] = (struct lab_wall){(uint32_t)cut->cells[i] & 0xFFFFFFFU, sides & 0xFU};
    }
    const struct lab_cluster cluster = {
        .task = explorer->task.number, .saved = cut->saved, .wall_count = cut->count};
    if (!lab_stock_add(&explorer->stock, cluster, walls)) {
        flow->halted = flow->out_of_memory = true;
    }
}

static void finish_cluster(struct lab_explorer *explorer, const struct branch *branch) {
    if (branch->depth < DEALING_DEPTH && explorer->task.part > 0) {
        return;
    }
    const struct lab_cut *cut = &branch->cut;
    claim_record(explorer, cut);
    if (cut->count < explorer->contest->budget && cut->saved > cut->count) {
        add_to_stock(explorer, cut);
    }
}

/* Makes `grown` the branch in which `cell` is clean. False if there is none. */
static bool try_clean(struct lab_explorer *explorer, const struct branch *branch, int32_t cell,
                      struct branch *grown) {
    struct lab_flow *flow = &explorer->flow;
    *grown = *branch;
    if (!lab_flow_clean(flow, cell, explorer->task.wall_limit, &grown->cut)) {
        return false;
    }
    for (uint32_t rest = grown->shareable; rest; rest &= rest - 1) {
        if (!keep_two_infected_sides(flow, grown->cut.cells[__builtin_ctz(rest)])) {
            return false;
        }
    }
    return true;
}

static bool is_dealt_here(const struct lab_task *task, const struct branch *branch) {
    return branch->depth != DEALING_DEPTH ||
           branch->name % (uint64_t)task->parts == (uint64_t)task->part;
}

/* Free growth: if a cell can be clean without a larger cut, every optimum has it clean, since cuts
 * are submodular: uniting the two saved sets would cost no more walls and save more.
 *
 * Each level of recursion has a larger cut, so there are at most LAB_WALLS_MAX. */
static void explore(struct lab_explorer *explorer, struct branch *branch) {
    struct lab_flow *flow = &explorer->flow;
    const struct lab_cut *cut = &branch->cut;
    while (!flow->halted && settle(flow, branch) && !is_hopeless(explorer, branch)) {
        if (cut->walled == cut->count && !branch->shareable) {
            finish_cluster(explorer, branch);
            return;
        }
        const int32_t cell = cut->walled < cut->count
                                 ? cut->cells[cut->walled]
                                 : door_beside(flow, cut->cells[__builtin_ctz(branch->shareable)]);
        const struct lab_flow_mark mark = lab_flow_mark(flow);
        struct branch grown;
        if (try_clean(explorer, branch, cell, &grown)) {
            if (grown.cut.count == cut->count) {
                *branch = grown;
                continue;
            }
            grown.depth++;
            grown.name = random_mix(branch->name + (uint64_t)cell);
            if (is_dealt_here(&explorer->task, &grown)) {
                explore(explorer, &grown);
            }
        }
        lab_flow_undo(flow, mark);
        lab_flow_set(flow, cell, LAB_EXPOSED);
    }
}

void lab_explore(struct lab_explorer *explorer, struct lab_task task) {
    struct lab_flow *flow = &explorer->flow;
    const struct lab_flow_mark mark = lab_flow_mark(flow);
    explorer->task = task;
    struct branch clean = {0};
    if (is_open(flow, task.seed) && lab_flow_clean(flow, task.seed, task.wall_limit, &clean.cut)) {
        explore(explorer, &clean);
    }
    lab_flow_undo(flow, mark);
    /* No path comes to a seed that is a wall, so for the flow it is as solid as an old one. */
    lab_flow_set(flow, task.seed, LAB_SOLID);
    struct branch wall = {.cut = {flow->maze->weights[task.seed], 1, 1, {task.seed}},
                          .shareable = 1};
    if (keep_two_infected_sides(flow, task.seed)) {
        explore(explorer, &wall);
    }
    lab_flow_undo(flow, mark);
}
