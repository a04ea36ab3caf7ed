/* Prices and shares chase each other towards the optimum of the linear relaxation, by the
 * primal-dual method of Chambolle and Pock. Each probe is a vector lane, so one walk over the
 * matrix serves them all. Everything is an integer, and the same at every vector level. */
#include "lab3/fast/probes.h"

#include "base/numbers.h"

enum {
    STEP_BITS = 12,
    STEP_ONE = 1 << STEP_BITS,
    /* Shares move faster than prices. The product of the two must not pass one. */
    PRICE_STEP = STEP_ONE / 4,
    SHARE_STEP = STEP_ONE * 4,
    STEP_MAX = 2 * STEP_ONE,
    IDLE_ROW_FRACTION = 3,
    /* Going past each step's end halves the rounds needed. It can carry a level to 4 times its
     * range, and a share ahead to 5 times. */
    OVERSHOOT_QUARTERS = 3,
    /* The prices' ranges add up to no more than this, so that no sum of a lane overflows. */
    PRICE_TOTAL_MAX = 1 << 28,
};

typedef int32_t lanes __attribute__((vector_size(FORKS_MAX * sizeof(int32_t))));

struct both {
    lanes sides[FORK_SIDES];
};

struct probe_space {
    struct both *prices, *price_sums;
    struct both *shares, *share_sums, *ahead;
    lanes *in_fork; /* by column: all ones in the lanes of the forks that have it */
    /* On the side with, each fork is a row of its own. */
    lanes fork_price, fork_price_sum, fork_step;
    lanes bounds[FORK_SIDES];
    int32_t price_max;
};

static void *take_aligned(struct arena *arena, int32_t count, size_t size) {
    char *bytes = arena_take(arena, 1, (size_t)count * size + sizeof(struct both));
    return bytes ? bytes + -(uintptr_t)bytes % sizeof(struct both) : NULL;
}

bool probes_create(struct bench *bench) {
    const int32_t rows = bench->whole->rows.count;
    const int32_t columns = bench->whole->columns.count;
    struct probe_space *space = take_aligned(&bench->arena, 1, sizeof *space);
    if (!space) {
        return false;
    }
    space->prices = take_aligned(&bench->arena, rows, sizeof(struct both));
    space->price_sums = take_aligned(&bench->arena, rows, sizeof(struct both));
    space->shares = take_aligned(&bench->arena, columns, sizeof(struct both));
    space->share_sums = take_aligned(&bench->arena, columns, sizeof(struct both));
    space->ahead = take_aligned(&bench->arena, columns, sizeof(struct both));
    space->in_fork = take_aligned(&bench->arena, columns, sizeof(lanes));
    bench->probe_space = space;
    return !bench->arena.failed;
}

static ALWAYS_INLINE void clamp(lanes *values, int32_t low, int32_t high) {
    for (int32_t lane = 0; lane < FORKS_MAX; lane++) {
        (*values)[lane] = min32(max32((*values)[lane], low), high);
    }
}

/* Moves a level by a fraction of its slope, and keeps it within its range. */
static ALWAYS_INLINE void climb(lanes *level, const lanes *slope, const lanes *step, int32_t high) {
    lanes limited = *slope;
    clamp(&limited, -2 * LEVEL_ONE, 2 * LEVEL_ONE);
    *level += (limited * *step + (1 << (STEP_BITS - 1))) >> STEP_BITS;
    clamp(level, 0, high);
}

static ALWAYS_INLINE void sum_list(const struct lists *lists, int32_t list,
                                   const struct both *values, struct both *sum) {
    const int32_t *items = list_begin(lists, list);
    const int32_t size = list_size(lists, list);
    lanes without = {0};
    lanes with = {0};
    for (int32_t i = 0; i < size; i++) {
        without += values[items[i]].sides[SIDE_WITHOUT];
        with += values[items[i]].sides[SIDE_WITH];
    }
    *sum = (struct both){{without, with}};
}

/* How far a column's load passes one. A column that is ruled out counts as bearing none. */
static ALWAYS_INLINE void measure_excess(const struct bench *bench, int32_t column,
                                         struct both *excess) {
    const struct probe_space *space = bench->probe_space;
    sum_list(&bench->cover.columns, column, space->prices, excess);
    excess->sides[SIDE_WITHOUT] &= ~space->in_fork[column];
    excess->sides[SIDE_WITH] += space->fork_price & space->in_fork[column];
    excess->sides[SIDE_WITHOUT] -= LEVEL_ONE;
    excess->sides[SIDE_WITH] -= LEVEL_ONE;
}

/* Overloaded columns gain share. */
static ALWAYS_INLINE void move_shares(const struct bench *bench, int32_t averaged) {
    struct probe_space *space = bench->probe_space;
    lanes lack = (lanes){0} + LEVEL_ONE;
    for (int32_t column = 0; column < bench->cover.columns.count; column++) {
        const lanes step = (lanes){0} + bench->columns.tallies[column];
        struct both excess;
        measure_excess(bench, column, &excess);
        for (int32_t side = 0; side < FORK_SIDES; side++) {
            const lanes old = space->shares[column].sides[side];
            lanes share = old;
            climb(&share, &excess.sides[side], &step, LEVEL_ONE);
            space->shares[column].sides[side] = share + ((share - old) * OVERSHOOT_QUARTERS >> 2);
            space->share_sums[column].sides[side] += share & averaged;
            space->ahead[column].sides[side] = 2 * share - old;
        }
        lack -= space->ahead[column].sides[SIDE_WITH] & space->in_fork[column];
    }
    climb(&space->fork_price, &lack, &space->fork_step, space->price_max);
    space->fork_price_sum += space->fork_price & averaged;
}

/* Rows that the shares, carried one step further, would leave short of one grow dearer. */
static ALWAYS_INLINE void move_prices(const struct bench *bench, int32_t averaged) {
    const struct probe_space *space = bench->probe_space;
    const int32_t price_max = space->price_max;
    for (int32_t row = 0; row < bench->cover.rows.count; row++) {
        const lanes step = (lanes){0} + bench->rows.tallies[row];
        struct both covered;
        sum_list(&bench->cover.rows, row, space->ahead, &covered);
        for (int32_t side = 0; side < FORK_SIDES; side++) {
            const lanes lack = LEVEL_ONE - covered.sides[side];
            const lanes old = space->prices[row].sides[side];
            lanes price = old;
            climb(&price, &lack, &step, price_max);
            space->prices[row].sides[side] = price + ((price - old) * OVERSHOOT_QUARTERS >> 2);
            space->price_sums[row].sides[side] += price & averaged;
        }
    }
}

/* The levels circle round the optimum, so their mean is closer than the last of them. */
static ALWAYS_INLINE void take_means(struct both *levels, const struct both *sums, int32_t count,
                                     int32_t shift) {
    for (int32_t i = 0; i < count; i++) {
        for (int32_t side = 0; side < FORK_SIDES; side++) {
            levels[i].sides[side] = sums[i].sides[side] >> shift;
        }
    }
}

/* The bound of prices.h, lane by lane. */
static ALWAYS_INLINE void measure_bounds(const struct bench *bench) {
    struct probe_space *space = bench->probe_space;
    struct both bounds = {.sides[SIDE_WITH] = space->fork_price};
    for (int32_t row = 0; row < bench->cover.rows.count; row++) {
        for (int32_t side = 0; side < FORK_SIDES; side++) {
            bounds.sides[side] += space->prices[row].sides[side];
        }
    }
    for (int32_t column = 0; column < bench->cover.columns.count; column++) {
        struct both excess;
        measure_excess(bench, column, &excess);
        for (int32_t side = 0; side < FORK_SIDES; side++) {
            clamp(&excess.sides[side], 0, INT32_MAX);
            bounds.sides[side] -= excess.sides[side];
            clamp(&bounds.sides[side], 0, INT32_MAX);
        }
    }
    space->bounds[SIDE_WITHOUT] = bounds.sides[SIDE_WITHOUT];
    space->bounds[SIDE_WITH] = bounds.sides[SIDE_WITH];
}

static ALWAYS_INLINE void iterate(struct bench *bench, int32_t rounds) {
    struct probe_space *space = bench->probe_space;
    const int32_t shift = 31 - __builtin_clz((uint32_t)(rounds * 2 / 3));
    for (; rounds > 0 && pace_spend(&bench->pace, cover_entries(&bench->cover)); rounds--) {
        const int32_t averaged = -(rounds <= 1 << shift);
        move_shares(bench, averaged);
        move_prices(bench, averaged);
    }
    take_means(space->prices, space->price_sums, bench->cover.rows.count, shift);
    take_means(space->shares, space->share_sums, bench->cover.columns.count, shift);
    space->fork_price = space->fork_price_sum >> shift;
    measure_bounds(bench);
}

#if CPU_X86
TARGET_AVX2 static void iterate_avx2(struct bench *bench, int32_t rounds) {
    iterate(bench, rounds);
}
#endif

static void iterate_at_level(struct bench *bench, int32_t rounds) {
#if CPU_X86
    if (bench->pace.search->settings.cpu >= CPU_AVX2) {
        iterate_avx2(bench, rounds);
        return;
    }
#endif
    iterate(bench, rounds);
}

static void start_levels(const struct members *members, int32_t high, struct both *levels,
                         struct both *sums) {
    for (int32_t i = 0; i < members->count; i++) {
        const lanes level = (lanes){0} + min32(members->at[i].level, high);
        levels[i] = (struct both){{level, level}};
        sums[i] = (struct both){0};
    }
}

/* Each step is in inverse proportion to the length of its list. A row with no price mostly stays
 * so, and counts for less. Steps only decide how good the prices get, never whether the bound
 * holds. */
static void set_steps(struct bench *bench, bool is_warm) {
    const struct cover *cover = &bench->cover;
    for (int32_t row = 0; row < cover->rows.count; row++) {
        bench->rows.tallies[row] = max32(PRICE_STEP / list_size(&cover->rows, row), 1);
    }
    for (int32_t column = 0; column < cover->columns.count; column++) {
        const int32_t *rows = list_begin(&cover->columns, column);
        int32_t weight = 0;
        for (int32_t i = list_size(&cover->columns, column) - 1; i >= 0; i--) {
            const bool is_idle = is_warm && bench->residue->rows.at[rows[i]].level == 0;
            weight += is_idle ? 1 : IDLE_ROW_FRACTION;
        }
        const int32_t step = SHARE_STEP * IDLE_ROW_FRACTION / max32(weight, 1);
        bench->columns.tallies[column] = min32(max32(step, 1), STEP_MAX);
    }
}

static void start_forks(struct bench *bench, const struct forks *forks) {
    struct probe_space *space = bench->probe_space;
    int32_t sizes[FORKS_MAX] = {0};
    for (int32_t column = 0; column < bench->cover.columns.count; column++) {
        space->in_fork[column] = (lanes){0};
        for (int32_t fork = 0; fork < forks->count; fork++) {
            if (column_set_has(&forks->at[fork].columns, column)) {
                space->in_fork[column][fork] = -1;
                space->shares[column].sides[SIDE_WITHOUT][fork] = 0;
                sizes[fork]++;
            }
        }
    }
    space->fork_price = space->fork_price_sum = space->fork_step = (lanes){0};
    for (int32_t fork = 0; fork < forks->count; fork++) {
        space->fork_step[fork] = 2 * PRICE_STEP / max32(sizes[fork], 1);
    }
}

void probes_run(struct bench *bench, struct forks *forks, int32_t rounds) {
    struct probe_space *space = bench->probe_space;
    const struct residue *residue = bench->residue;
    space->price_max = min32(LEVEL_ONE, PRICE_TOTAL_MAX / (residue->rows.count + 1));
    start_levels(&residue->rows, space->price_max, space->prices, space->price_sums);
    start_levels(&residue->columns, LEVEL_ONE, space->shares, space->share_sums);
    set_steps(bench, forks->count > 0);
    start_forks(bench, forks);
    iterate_at_level(bench, rounds);
    for (int32_t fork = 0; fork < forks->count; fork++) {
        for (int32_t side = 0; side < FORK_SIDES; side++) {
            forks->at[fork].bounds[side] = space->bounds[side][fork];
        }
    }
}

void probes_adopt(struct bench *bench, const struct forks *forks, int32_t fork,
                  enum fork_side side) {
    const struct probe_space *space = bench->probe_space;
    struct residue *residue = bench->residue;
    for (int32_t row = 0; row < residue->rows.count; row++) {
        residue->rows.at[row].level = space->prices[row].sides[side][fork];
    }
    for (int32_t column = 0; column < residue->columns.count; column++) {
        residue->columns.at[column].level = space->shares[column].sides[side][fork];
    }
    if (side == SIDE_WITH && forks->at[fork].row != FORK_OF_ONE_COLUMN) {
        struct member *row = &residue->rows.at[forks->at[fork].row];
        row->level = min32(row->level + space->fork_price[fork], LEVEL_ONE);
    }
}
