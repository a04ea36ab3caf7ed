#include "lab/fast/packing.h"

#include "base/numbers.h"

enum { BOUND_ROWS_MAX = 1 << 12 };

/* The most that each budget could save if clusters of different seeds never overlapped. */
struct bounds {
    int32_t saved[LAB_WALLS_MAX + 1];
};

struct packing {
    const struct lab_stock *stock;
    const struct lab_contest *contest;
    struct lab_flow *flow;
    struct bounds *bounds; /* row i counts the clusters from i on; the last serves all later ones */
    uint8_t *taken;
    int32_t taken_count; /* the flow's queue lists them */
    struct lab_plan plan, *best;
};

static void fill_bounds(struct packing *packing) {
    const struct lab_stock *stock = packing->stock;
    const int32_t budget = packing->contest->budget;
    struct bounds bounds = {0};
    for (int32_t walls = 0; walls <= budget; walls++) {
        bounds.saved[walls] = walls;
    }
    struct bounds other_seeds = bounds;
    for (int32_t i = stock->count - 1; i >= 0; i--) {
        const struct lab_cluster *cluster = &stock->clusters[i];
        for (int32_t walls = cluster->wall_count; walls <= budget; walls++) {
            const int32_t with = cluster->saved + other_seeds.saved[walls - cluster->wall_count];
            bounds.saved[walls] = max32(bounds.saved[walls], with);
        }
        if (i > 0 && cluster[-1].seed != cluster->seed) {
            other_seeds = bounds;
        }
        if (i < BOUND_ROWS_MAX) {
            packing->bounds[i] = bounds;
        }
    }
}

static bool take_cell(struct packing *packing, int32_t cell, uint8_t owner) {
    if (!packing->taken[cell]) {
        packing->taken[cell] = owner;
        packing->flow->queue[packing->taken_count++] = cell;
    }
    return packing->taken[cell] == owner;
}

/* Marks a cluster's cells. False if it overlaps one that is taken already. */
static bool take_cluster(struct packing *packing, const struct lab_cluster *cluster) {
    const struct lab_maze *maze = packing->flow->maze;
    const struct lab_wall *walls = &packing->stock->walls[cluster->first_wall];
    const uint8_t owner = (uint8_t)(packing->plan.count + 1);
    bool apart = true;
    for (int32_t i = 0; i < cluster->wall_count; i++) {
        apart &= take_cell(packing, walls[i].cell, owner);
    }
    int32_t head = packing->taken_count;
    for (int32_t i = 0; i < cluster->wall_count; i++) {
        for (int32_t side = 0; side < LAB_SIDES; side++) {
            if (walls[i].clean_sides >> side & 1) {
                apart &= take_cell(packing, walls[i].cell + maze->steps[side], owner);
            }
        }
    }
    for (; apart && head < packing->taken_count && lab_flow_spend(packing->flow, 1); head++) {
        for (int32_t side = 0; side < LAB_SIDES; side++) {
            const int32_t next = packing->flow->queue[head] + maze->steps[side];
            apart &= maze->states[next] == LAB_SOLID || take_cell(packing, next, owner);
        }
    }
    return apart && !packing->flow->halted;
}

static void release_cells(struct packing *packing, int32_t keep) {
    while (packing->taken_count > keep) {
        packing->taken[packing->flow->queue[--packing->taken_count]] = 0;
    }
}

static int32_t bound_from(const struct packing *packing, int32_t first, int32_t walls) {
    if (first == packing->stock->count) {
        return walls;
    }
    const int32_t bound = packing->bounds[min32(first, BOUND_ROWS_MAX - 1)].saved[walls];
    const struct lab_contest *contest = packing->contest;
    return walls < contest->budget ? min32(bound, contest->most_saved[walls]) : bound;
}

/* Tries the clusters from `first` on beside those of the plan, which save `saved`. */
static void pack(struct packing *packing, int32_t first, int32_t saved) {
    const struct lab_stock *stock = packing->stock;
    struct lab_plan *plan = &packing->plan;
    const int32_t used = plan->count, left = packing->contest->budget - used;
    const int32_t taken_count = packing->taken_count;
    if (saved + left > packing->best->saved) {
        *packing->best = *plan;
        packing->best->saved = saved + left;
    }
    for (int32_t i = first; saved + bound_from(packing, i, left) > packing->best->saved &&
                            lab_flow_spend(packing->flow, 1);
         i++) {
        const struct lab_cluster *cluster = &stock->clusters[i];
        const int32_t after = left - cluster->wall_count;
        if (after < 0 ||
            saved + cluster->saved + bound_from(packing, i + 1, after) <= packing->best->saved) {
            continue;
        }
        if (take_cluster(packing, cluster)) {
            for (int32_t wall = 0; wall < cluster->wall_count; wall++) {
                plan->walls[plan->count++] = stock->walls[cluster->first_wall + wall].cell;
            }
            pack(packing, i + 1, saved + cluster->saved);
            plan->count = used;
        }
        release_cells(packing, taken_count);
    }
}

bool lab_pack(const struct lab_stock *stock, const struct lab_contest *contest,
              struct lab_flow *flow, struct lab_plan *best) {
    struct arena *arena = &flow->search->arena;
    const struct arena_block *mark = arena->newest;
    struct packing packing = {.stock = stock, .contest = contest, .flow = flow, .best = best};
    packing.bounds = ARENA_ARRAY(arena, struct bounds, min32(stock->count, BOUND_ROWS_MAX));
    packing.taken = ARENA_ARRAY(arena, uint8_t, flow->maze->size);
    if (arena->failed) {
        return false;
    }
    fill_bounds(&packing);
    pack(&packing, 0, 0);
    arena_rewind(arena, mark);
    return true;
}
