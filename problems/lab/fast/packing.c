/* Clusters that hold the same cell exclude each other. So they are grouped by such a cell, their
 * *hub*, and a knapsack with one cluster at most from each group bounds a depth-first search. */
#include "lab/fast/packing.h"

#include "base/numbers.h"

enum { BOUND_ROWS_MAX = 1 << 12 };

/* The most that each budget could save if clusters overlapped only at their hubs. */
struct bounds {
    int32_t saved[LAB_WALLS_MAX + 1];
};

struct packing {
    const struct lab_stock *stock;
    const struct lab_contest *contest;
    struct lab_flow *flow;
    int32_t *order;  /* of the clusters, group after group */
    int32_t *starts; /* of each group in that order, and the end of the last */
    int32_t group_count;
    struct bounds *bounds; /* row i counts the groups from i on; the last serves all later ones */
    uint8_t *taken;        /* for each cell, which of the plan's clusters holds it */
    int32_t taken_count;   /* the flow's queue lists them */
    struct lab_plan plan, *best;
};

static bool take_cell(struct packing *packing, int32_t cell, uint8_t owner) {
    if (!packing->taken[cell]) {
        packing->taken[cell] = owner;
        packing->flow->queue[packing->taken_count++] = cell;
    }
    return packing->taken[cell] == owner;
}

/* Marks a cluster's cells. False if it overlaps one that is taken, or the search was stopped. */
static bool take_cluster(struct packing *packing, const struct lab_cluster *cluster) {
    const struct lab_maze *maze = packing->flow->maze;
    const struct lab_wall *walls = &packing->stock->walls[cluster->first_wall];
    const uint8_t owner = (uint8_t)(packing->plan.count + 1);
    bool apart = true;
    for (int32_t i = 0; apart && i < cluster->wall_count; i++) {
        apart = take_cell(packing, (int32_t)walls[i].cell, owner);
    }
    int32_t head = packing->taken_count;
    for (int32_t i = 0; apart && i < cluster->wall_count; i++) {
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
    return lab_flow_spend(packing->flow, 1) && apart;
}

static void release_cells(struct packing *packing, int32_t keep) {
    while (packing->taken_count > keep) {
        packing->taken[packing->flow->queue[--packing->taken_count]] = 0;
    }
}

/* A cluster's hub is the cell of it that most clusters hold. */
static void find_hubs(struct packing *packing, int32_t *holders, int32_t *hubs) {
    const struct lab_stock *stock = packing->stock;
    const int32_t *cells = packing->flow->queue;
    for (int32_t i = 0; i < stock->count && take_cluster(packing, &stock->clusters[i]); i++) {
        for (int32_t taken = 0; taken < packing->taken_count; taken++) {
            holders[cells[taken]]++;
        }
        release_cells(packing, 0);
    }
    for (int32_t i = 0; i < stock->count && take_cluster(packing, &stock->clusters[i]); i++) {
        for (int32_t taken = 0; taken < packing->taken_count; taken++) {
            const int32_t lead = holders[cells[taken]] - holders[hubs[i]];
            hubs[i] = lead > 0 || (lead == 0 && cells[taken] < hubs[i]) ? cells[taken] : hubs[i];
        }
        release_cells(packing, 0);
    }
}

/* A counting sort, with the groups in the order in which they first appear. */
static void group_by_hub(struct packing *packing, const int32_t *hubs, int32_t *by_cell) {
    const int32_t count = packing->stock->count;
    for (int32_t i = 0; i < count; i++) {
        by_cell[hubs[i]] = min32(by_cell[hubs[i]], 0) - 1;
    }
    for (int32_t i = 0; i < count; i++) {
        int32_t *next = &by_cell[hubs[i]]; /* minus the group's size, until it is first met */
        if (*next < 0) {
            const int32_t start = packing->starts[packing->group_count++];
            packing->starts[packing->group_count] = start - *next;
            *next = start;
        }
        packing->order[(*next)++] = i;
    }
}

static void fill_bounds(struct packing *packing) {
    const int32_t budget = packing->contest->budget;
    struct bounds bounds = {0};
    for (int32_t walls = 0; walls <= budget; walls++) {
        bounds.saved[walls] = walls;
    }
    for (int32_t group = packing->group_count - 1; group >= 0; group--) {
        const struct bounds later = bounds;
        for (int32_t i = packing->starts[group]; i < packing->starts[group + 1]; i++) {
            const struct lab_cluster *cluster = &packing->stock->clusters[packing->order[i]];
            for (int32_t walls = cluster->wall_count; walls <= budget; walls++) {
                const int32_t with = cluster->saved + later.saved[walls - cluster->wall_count];
                bounds.saved[walls] = max32(bounds.saved[walls], with);
            }
        }
        if (group < BOUND_ROWS_MAX) {
            packing->bounds[group] = bounds;
        }
        if (!lab_flow_spend(packing->flow, budget)) {
            return;
        }
    }
}

/* Whether `saved`, and `walls` more spent on the groups from `group` on, could beat the best. */
static bool may_improve(const struct packing *packing, int32_t saved, int32_t group,
                        int32_t walls) {
    const struct lab_contest *contest = packing->contest;
    int32_t bound = group < packing->group_count
                        ? packing->bounds[min32(group, BOUND_ROWS_MAX - 1)].saved[walls]
                        : walls;
    if (walls < contest->budget) {
        bound = min32(bound, contest->most_saved[walls]);
    }
    return saved + bound > packing->best->saved;
}

/* Tries the groups from `first` on beside the plan. Each level of recursion spends a wall. */
static void pack(struct packing *packing, int32_t first, int32_t saved) {
    const struct lab_stock *stock = packing->stock;
    struct lab_plan *plan = &packing->plan;
    const int32_t used = plan->count, left = packing->contest->budget - used;
    const int32_t taken_count = packing->taken_count;
    if (saved + left > packing->best->saved) {
        *packing->best = *plan;
        packing->best->saved = saved + left;
    }
    for (int32_t group = first; may_improve(packing, saved, group, left); group++) {
        for (int32_t i = packing->starts[group]; i < packing->starts[group + 1]; i++) {
            const struct lab_cluster *cluster = &stock->clusters[packing->order[i]];
            const int32_t after = left - cluster->wall_count;
            if (after >= 0 && may_improve(packing, saved + cluster->saved, group + 1, after) &&
                take_cluster(packing, cluster)) {
                const struct lab_wall *walls = &stock->walls[cluster->first_wall];
                for (int32_t wall = 0; wall < cluster->wall_count; wall++) {
                    plan->walls[plan->count++] = (int32_t)walls[wall].cell;
                }
                pack(packing, group + 1, saved + cluster->saved);
                plan->count = used;
            }
            release_cells(packing, taken_count);
            if (!lab_flow_spend(packing->flow, 1)) {
                return;
            }
        }
    }
}

bool lab_pack(const struct lab_stock *stock, const struct lab_contest *contest,
              struct lab_flow *flow, struct lab_plan *best) {
    struct arena *arena = &flow->search->arena;
    const struct arena_block *mark = arena->newest;
    struct packing packing = {.stock = stock, .contest = contest, .flow = flow, .best = best};
    packing.order = ARENA_ARRAY(arena, int32_t, stock->count);
    packing.starts = ARENA_ARRAY(arena, int32_t, stock->count + 1);
    packing.bounds = ARENA_ARRAY(arena, struct bounds, min32(stock->count, BOUND_ROWS_MAX));
    packing.taken = ARENA_ARRAY(arena, uint8_t, flow->maze->size);
    int32_t *hubs = ARENA_ARRAY(arena, int32_t, stock->count);
    int32_t *by_cell = ARENA_ARRAY(arena, int32_t, flow->maze->size);
    if (arena->failed) {
        return false;
    }
    find_hubs(&packing, by_cell, hubs);
    if (!flow->halted) {
        group_by_hub(&packing, hubs, by_cell);
        fill_bounds(&packing);
        pack(&packing, 0, 0);
    }
    arena_rewind(arena, mark);
    return true;
}
