#include "lab/fast/sieve.h"

#include "base/numbers.h"
#include "base/parallel.h"

enum { NODES_A_CHUNK = 64, SINGLE_CORNER = 1 };
/* The first try looks at so many of the most promising nodes, and each later one at more. */
enum { FIRST_FAVOURITES = 8, FAVOURITES_GROWTH = 8 };
/* Walks are weighed for this many budgets ahead, which costs less than once for each. */
enum { LENGTHS_AHEAD = 5 };

/* One visit to every node, on all threads. */
struct sweep {
    struct lab_sieve *sieve;
    void (*visit)(struct sweep *sweep, struct lab_ball *ball, int32_t index);
    int32_t target;
    struct lab_by_length floors;
    int32_t longest[LAB_CLASS_LARGE + 1];
    _Atomic int32_t next;
    atomic_bool failed;
};

/* Outwards from the virus, so that each seed has infected cells close by. */
static void list_base_line(struct lab_sieve *sieve) {
    const struct lab_maze *maze = sieve->crew->maze;
    const gridlab_cell base = sieve->dual.base;
    const int32_t to_the_right = maze->tiles->columns - base.column;
    for (int32_t i = 0; i < maze->tiles->columns; i++) {
        const int32_t column = i < to_the_right ? base.column + i : maze->tiles->columns - 1 - i;
        const gridlab_cell place = {base.row, column};
        const int32_t cell = lab_maze_cell(maze, place);
        if (maze->states[cell] != LAB_SOLID) {
            lab_tile_at(&sieve->outside, place)->viruses |= lab_tile_bit(place);
        }
        if (maze->weights[cell] > 0) {
            sieve->base_line.seeds[sieve->base_line.count++] =
                (struct lab_seed){cell, maze->total_weight};
        }
    }
}

/* Past three quarters of the maze the sieve is no gain; past the other figure it takes too much
 * memory. */
static int32_t suspect_limit(const struct lab_maze *maze) {
    return min32(maze->total_weight / 4 * 3 + (1 << 10), maze->size / 4 + (1 << 19));
}

static int32_t heaviest_capacity(const struct lab_maze *maze) {
    return min32(maze->size * LAB_WALLS_MAX, maze->size / 2 + (1 << 20));
}

bool lab_sieve_open(struct lab_sieve *sieve, struct lab_crew *crew) {
    const struct lab_maze *maze = crew->maze;
    struct arena *arena = &crew->search->arena;
    *sieve = (struct lab_sieve){
        .crew = crew, .outside = *maze->tiles, .suspect_limit = suspect_limit(maze)};
    if (!lab_dual_build(&sieve->dual, maze, crew->search)) {
        return false;
    }
    sieve->promises = ARENA_ARRAY(arena, int32_t, sieve->dual.node_count);
    sieve->heaviest = ARENA_ARRAY(arena, int32_t, heaviest_capacity(maze));
    sieve->marks = ARENA_ARRAY(arena, _Atomic uint64_t, maze->tiles->count);
    sieve->outside.tiles = ARENA_ARRAY(arena, struct lab_tile, maze->tiles->count);
    sieve->suspects.seeds = ARENA_ARRAY(arena, struct lab_seed, sieve->suspect_limit);
    sieve->base_line.seeds = ARENA_ARRAY(arena, struct lab_seed, maze->tiles->columns);
    sieve->balls = ARENA_ARRAY(arena, struct lab_ball, crew->worker_count);
    for (int32_t i = 0; i < crew->worker_count && !arena->failed; i++) {
        lab_ball_open(&sieve->balls[i], &sieve->dual, &crew->workers[i].explorer.flow);
    }
    if (arena->failed) {
        return false;
    }
    list_base_line(sieve);
    return true;
}

static void work(void *shared, int32_t worker) {
    struct sweep *sweep = shared;
    struct lab_ball ball = sweep->sieve->balls[worker];
    const int32_t count = sweep->sieve->dual.node_count;
    while (!sweep->failed && lab_flow_spend(ball.flow, NODES_A_CHUNK)) {
        const int32_t first = atomic_fetch_add(&sweep->next, NODES_A_CHUNK);
        if (first >= count) {
            return;
        }
        for (int32_t index = first; index < min32(first + NODES_A_CHUNK, count); index++) {
            sweep->visit(sweep, &ball, index);
        }
    }
}

static bool run(struct sweep *sweep) {
    const struct lab_crew *crew = sweep->sieve->crew;
    parallel_run(crew->worker_count, work, sweep);
    return !sweep->failed && !search_should_stop(crew->search);
}

static bool is_large(const struct lab_sieve *sieve, int32_t index) {
    return lab_node_class(sieve->dual.nodes[index]) >= LAB_CLASS_LARGE;
}

/* Small nodes are many, and are left until the target tells which of them can matter at all. */
static void weigh_node(struct sweep *sweep, struct lab_ball *ball, int32_t index) {
    const struct lab_sieve *sieve = sweep->sieve;
    if (!is_large(sieve, index)) {
        return;
    }
    if (lab_ball_gather(ball, sieve->dual.nodes[index], sieve->weighed_length)) {
        lab_ball_weigh(ball, &sieve->heaviest[index * sieve->weighed_length]);
    } else {
        sweep->failed = true;
    }
}

static bool rate_nodes(struct lab_sieve *sieve, const struct lab_lobes *lobes) {
    const int32_t count = sieve->dual.node_count;
    if (sieve->weighed_length < lobes->budget) {
        const int32_t affordable = heaviest_capacity(sieve->crew->maze) / count;
        sieve->weighed_length =
            min32(min32(lobes->budget + LENGTHS_AHEAD, sieve->crew->result->walls), affordable);
        if (sieve->weighed_length < lobes->budget ||
            !run(&(struct sweep){.sieve = sieve, .visit = weigh_node})) {
            return false;
        }
    }
    for (int32_t index = 0; index < count; index++) {
        const int32_t *heaviest = &sieve->heaviest[index * sieve->weighed_length];
        sieve->promises[index] =
            is_large(sieve, index) ? lab_lobes_promise(lobes, heaviest) : INT32_MAX;
        if (lab_stops_at(sieve->crew->search, index)) {
            return false;
        }
    }
    return true;
}

static void mark_node(struct sweep *sweep, struct lab_ball *ball, int32_t index) {
    const int32_t node = ball->dual->nodes[index];
    const int32_t length = sweep->longest[min32(lab_node_class(node), LAB_CLASS_LARGE)];
    if (length > 0 && sweep->sieve->promises[index] > sweep->target &&
        !(lab_ball_gather(ball, node, length) &&
          lab_ball_mark(ball, &sweep->floors, sweep->sieve->marks))) {
        sweep->failed = true;
    }
}

/* The highest target, not below the plan, that so many large nodes promise to beat. */
static int32_t choose_target(const struct lab_sieve *sieve, int32_t favourites) {
    int32_t low = sieve->crew->plan.saved, high = sieve->crew->maze->total_weight;
    while (low < high && !search_should_stop(sieve->crew->search)) {
        const int32_t middle = low + (high - low + 1) / 2;
        int32_t above = 0;
        for (int32_t i = 0; i < sieve->dual.node_count; i++) {
            above += (sieve->promises[i] < INT32_MAX) & (sieve->promises[i] > middle);
        }
        if (above >= favourites) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

static bool mark_walls(struct lab_sieve *sieve, const struct lab_lobes *lobes, int32_t target) {
    struct sweep sweep = {.sieve = sieve,
                          .visit = mark_node,
                          .target = target,
                          .floors = lab_lobes_floors(lobes, target)};
    for (int32_t size_class = SINGLE_CORNER; size_class <= LAB_CLASS_LARGE; size_class++) {
        sweep.longest[size_class] = lab_lobes_longest(lobes, &sweep.floors, size_class);
    }
    /* If a lobe could matter that touches no old wall at all, so could any cell. */
    if (sweep.longest[SINGLE_CORNER] > 0 || !run(&sweep)) {
        return false;
    }
    const struct lab_tiles *tiles = sieve->crew->maze->tiles;
    for (int32_t index = 0; index < tiles->count; index++) {
        const uint64_t marks = atomic_load_explicit(&sieve->marks[index], memory_order_relaxed);
        sieve->outside.tiles[index].empty = tiles->tiles[index].infected & ~marks;
        atomic_store_explicit(&sieve->marks[index], 0, memory_order_relaxed);
    }
    lab_tiles_flood(&sieve->outside);
    return true;
}

static uint64_t suspects_in(const struct lab_sieve *sieve, int32_t index) {
    const struct lab_tile *tile = &sieve->crew->maze->tiles->tiles[index];
    return tile->empty & tile->infected & ~sieve->outside.tiles[index].infected;
}

/* The cells of a tile that are no suspects, but beside one. */
static uint64_t fence_in(const struct lab_sieve *sieve, int32_t index) {
    const int32_t stride = sieve->outside.stride;
    const struct lab_tile *tile = &sieve->crew->maze->tiles->tiles[index];
    if (!tile->empty) {
        return 0;
    }
    const uint64_t beside = bitboard_beside(suspects_in(sieve, index)) |
                            bitboard_into_lower(suspects_in(sieve, index - stride)) |
                            bitboard_into_upper(suspects_in(sieve, index + stride)) |
                            bitboard_into_right(suspects_in(sieve, index - 1)) |
                            bitboard_into_left(suspects_in(sieve, index + 1));
    return beside & tile->empty & sieve->outside.tiles[index].infected;
}

static bool list_cells(struct lab_sieve *sieve,
                       uint64_t (*cells_in)(const struct lab_sieve *, int32_t)) {
    const struct lab_maze *maze = sieve->crew->maze;
    struct lab_seeds *list = &sieve->suspects;
    for (int32_t index = 0; index < maze->tiles->count; index++) {
        for (uint64_t cells = cells_in(sieve, index); cells; cells &= cells - 1) {
            const int32_t cell = lab_maze_cell(maze, lab_tile_place(maze->tiles, index, cells));
            if (list->count == sieve->suspect_limit) {
                return false;
            }
            list->seeds[list->count].cell = cell;
            list->count += maze->weights[cell] > 0;
        }
        if (lab_stops_at(sieve->crew->search, index)) {
            return false;
        }
    }
    return true;
}

/* Finds every cluster off the base line that is part of a plan above the target. */
static bool explore_suspects(struct lab_sieve *sieve, const struct lab_lobes *lobes,
                             int32_t target) {
    struct lab_crew *crew = sieve->crew;
    sieve->suspects.count = 0;
    if (!mark_walls(sieve, lobes, target) || !list_cells(sieve, fence_in)) {
        return false;
    }
    sieve->suspects.skipped = sieve->suspects.count;
    return list_cells(sieve, suspects_in) &&
           lab_dissect(&sieve->suspects, crew->maze, crew->search) &&
           lab_crew_explore(crew, &sieve->suspects);
}

/* The sieve is only as fine as its target is high. So the targets start high, and come down until
 * the plan has reached one. */
bool lab_sieve_solve(struct lab_sieve *sieve) {
    struct lab_crew *crew = sieve->crew;
    const struct lab_lobes lobes = lab_lobes_of(&crew->contest);
    if (!rate_nodes(sieve, &lobes)) {
        return false;
    }
    int32_t target = choose_target(sieve, FIRST_FAVOURITES);
    lab_stock_clear(&crew->stock);
    if (!explore_suspects(sieve, &lobes, target) || !lab_crew_explore(crew, &sieve->base_line)) {
        return false;
    }
    for (int32_t favourites = FIRST_FAVOURITES; crew->plan.saved < target;) {
        favourites *= FAVOURITES_GROWTH;
        target = choose_target(sieve, favourites);
        if (!explore_suspects(sieve, &lobes, target)) {
            return false;
        }
    }
    return true;
}
