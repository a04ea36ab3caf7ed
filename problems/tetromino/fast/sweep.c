#include "tetromino/fast/sweep.h"

#include "base/numbers.h"

/* The loops along a row are written for the compiler to turn into vector instructions. */
enum { LANES = 32, WINDOW_ROWS = 4, LINE_BYTES = LANES * sizeof(int16_t) };

/* Stands for a cell off the board. Three real values cannot make up for one, and four of these
 * still fit 16 bits. */
enum { OFF_BOARD = INT16_MIN / SWEEP_CELLS };

/* Only four rows are held in narrow form at a time, so the work stays in the nearest cache. */
struct sweep {
    const struct instance *instance;
    int32_t width;              /* the columns, rounded up to whole vectors */
    int16_t *rows[WINDOW_ROWS]; /* from the one above the current row to the second below it */
    int16_t *sums, *best_sums;  /* for each cell of the current row, and of the best row */
    int32_t best_row;
    int16_t best;
    int16_t largest; /* of the values taken so far */
};

static ALWAYS_INLINE int16_t larger(int16_t a, int16_t b) {
    return (int16_t)(a > b ? a : b);
}

static ALWAYS_INLINE int16_t plus(int16_t a, int16_t b) {
    return (int16_t)(a + b);
}

/* The heaviest of 19 pieces through one cell, placed so that every piece on the board is among
 * those of some cell. The arguments point at its column in four rows; `here` is the cell. */
static ALWAYS_INLINE int16_t heaviest_at(const int16_t *up, const int16_t *here,
                                         const int16_t *down, const int16_t *far) {
    const int16_t corner = larger(larger(up[-1], up[1]), larger(down[-1], down[1]));
    const int16_t across = plus(here[0], here[1]);
    const int16_t upright = plus(here[0], down[0]);

    /* I, L and T are three in a line and one more. */
    const int16_t beside_row = larger(larger(corner, here[2]), larger(up[0], down[0]));
    const int16_t beside_column = larger(larger(corner, far[0]), larger(here[-1], here[1]));
    const int16_t lines =
        larger(plus(plus(across, here[-1]), beside_row), plus(plus(upright, up[0]), beside_column));

    /* S is a domino and one more on each long side; O has both on one side. */
    const int16_t flanks = plus(larger(here[-1], down[-1]), larger(here[1], down[1]));
    const int16_t caps = plus(larger(up[0], up[1]), larger(down[0], down[1]));
    const int16_t dominoes =
        larger(plus(upright, flanks), plus(across, larger(caps, plus(down[0], down[1]))));
    return larger(lines, dominoes);
}

/* Returns the largest of the sums. They are not `restrict`: Clang would then carry loads from one
 * column to the next, and fail to vectorise the loop. */
static ALWAYS_INLINE int16_t sum_row(int16_t *const *rows, int32_t width, int16_t *sums) {
    const int16_t *up = rows[0], *here = rows[1], *down = rows[2], *far = rows[3];
    int16_t best = INT16_MIN;
    for (int32_t column = 0; column < (width & -LANES); column++) {
        sums[column] = heaviest_at(up + column, here + column, down + column, far + column);
        best = larger(best, sums[column]);
    }
    return best;
}

/* As sum_row, for three cells: one of this row and two of its neighbours. */
static ALWAYS_INLINE int16_t heaviest_three(int16_t *const *rows, int32_t width, int16_t *sums) {
    const int16_t *up = rows[0], *here = rows[1], *down = rows[2];
    int16_t best = INT16_MIN;
    for (int32_t column = 0; column < (width & -LANES); column++) {
        const int16_t left = here[column - 1], right = here[column + 1];
        const int16_t straight = larger(plus(left, right), plus(up[column], down[column]));
        const int16_t bent = plus(larger(left, right), larger(up[column], down[column]));
        sums[column] = plus(here[column], larger(straight, bent));
        best = larger(best, sums[column]);
    }
    return best;
}

/* Returns the largest value, or -1 if one is too wide. The last vector reads into the next row or
 * the slack. */
static ALWAYS_INLINE int16_t narrow_row(const int32_t *restrict values, int32_t columns,
                                        int16_t *restrict row) {
    const int32_t whole = columns & -LANES;
    int32_t bits = 0;
    int16_t largest = 0;
    for (int32_t column = 0; column < whole; column++) {
        bits |= values[column];
        row[column] = (int16_t)values[column];
        largest = larger(largest, row[column]);
    }
    for (int32_t lane = 0; lane < LANES; lane++) {
        const int32_t inside = -(lane < columns - whole);
        const int32_t value = values[whole + lane] & inside;
        bits |= value;
        row[whole + lane] = (int16_t)(value | (OFF_BOARD & ~inside));
        largest = larger(largest, row[whole + lane]);
    }
    return (int16_t)(bits & ~SWEEP_VALUE_MAX ? -1 : largest);
}

static ALWAYS_INLINE void blank(int16_t *cells, int32_t count) {
    for (int32_t i = 0; i < (count & -LANES); i++) {
        cells[i] = OFF_BOARD;
    }
}

/* Moves the window down so that `row` is its last. False if a value there is too wide. */
static ALWAYS_INLINE bool take_row(struct sweep *sweep, int32_t row) {
    const struct instance *instance = sweep->instance;
    int16_t *oldest = sweep->rows[0];
    for (int32_t i = 1; i < WINDOW_ROWS; i++) {
        sweep->rows[i - 1] = sweep->rows[i];
    }
    sweep->rows[WINDOW_ROWS - 1] = oldest;
    if (row >= instance->rows) {
        blank(oldest, sweep->width);
        return true;
    }
    const int16_t largest = narrow_row(instance_at(instance, row, 0), instance->columns, oldest);
    sweep->largest = larger(sweep->largest, largest);
    return largest >= 0;
}

static ALWAYS_INLINE bool sweep_rows(struct sweep *sweep) {
    if (!take_row(sweep, 0) || !take_row(sweep, 1)) {
        return false;
    }
    for (int32_t row = 0; row < sweep->instance->rows; row++) {
        if (!take_row(sweep, row + 2)) {
            return false;
        }
        /* The three-cell rule: every piece is summed at a cell that has two neighbours in it, and
         * its fourth cell is no more than the largest value. Most rows end here. */
        int16_t *sums = sweep->sums;
        const int16_t three = heaviest_three(sweep->rows, sweep->width, sums);
        if (three + sweep->largest <= sweep->best) {
            continue;
        }
        const int16_t best = sum_row(sweep->rows, sweep->width, sums);
        if (best > sweep->best) {
            sweep->best = best;
            sweep->best_row = row;
            sweep->sums = sweep->best_sums;
            sweep->best_sums = sums;
        }
    }
    return true;
}

#if CPU_X86
TARGET_AVX512 static bool sweep_avx512(struct sweep *sweep) {
    return sweep_rows(sweep);
}

TARGET_AVX2 static bool sweep_avx2(struct sweep *sweep) {
    return sweep_rows(sweep);
}
#endif

static bool sweep_at_level(struct sweep *sweep, enum cpu_level cpu) {
#if CPU_X86
    if (cpu != CPU_PORTABLE) {
        return cpu == CPU_AVX512 ? sweep_avx512(sweep) : sweep_avx2(sweep);
    }
#endif
    (void)cpu;
    return sweep_rows(sweep);
}

/* Six aligned lines, with a vector of off-board cells before each and after the last. */
static bool lay_out(struct sweep *sweep, struct arena *arena) {
    const int32_t stride = sweep->width + LANES;
    const int32_t count = (WINDOW_ROWS + 2) * stride + LANES;
    int16_t *cells = ARENA_ARRAY(arena, int16_t, count + LANES);
    if (!cells) {
        return false;
    }
    cells += -(uintptr_t)cells % LINE_BYTES / sizeof *cells;
    blank(cells, count);
    for (int32_t i = 0; i < WINDOW_ROWS; i++) {
        sweep->rows[i] = cells + LANES + i * stride;
    }
    sweep->sums = sweep->rows[WINDOW_ROWS - 1] + stride;
    sweep->best_sums = sweep->sums + stride;
    return true;
}

static bool in_piece(const struct witness *piece, gridlab_cell cell) {
    for (int32_t i = 0; i < piece->length; i++) {
        if (piece->cells[i].row == cell.row && piece->cells[i].column == cell.column) {
            return true;
        }
    }
    return false;
}

/* Adds `cell`, and then others beside the piece, so that what is added sums to `wanted`. */
static bool complete(const struct instance *instance, struct witness *piece, gridlab_cell cell,
                     int32_t wanted) {
    static const gridlab_cell STEPS[] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    if (!instance_holds(instance, cell) || in_piece(piece, cell)) {
        return false;
    }
    witness_add(piece, cell);
    wanted -= *instance_at(instance, cell.row, cell.column);
    bool found = piece->length == SWEEP_CELLS && wanted == 0;
    const int32_t ways = piece->length < SWEEP_CELLS ? piece->length * COUNT_OF(STEPS) : 0;
    for (int32_t way = 0; way < ways && !found; way++) {
        const gridlab_cell from = piece->cells[way / COUNT_OF(STEPS)];
        const gridlab_cell step = STEPS[way % COUNT_OF(STEPS)];
        found = complete(instance, piece,
                         (gridlab_cell){from.row + step.row, from.column + step.column}, wanted);
    }
    piece->length -= !found;
    return found;
}

bool tetromino_sweep(const struct instance *instance, struct search *search,
                     struct solution *solution) {
    struct sweep sweep = {
        .instance = instance, .width = (instance->columns + LANES - 1) & -LANES, .best = -1};
    if (!lay_out(&sweep, &search->arena) || !sweep_at_level(&sweep, search->settings.cpu)) {
        return false;
    }
    gridlab_cell anchor = {sweep.best_row, 0};
    while (sweep.best_sums[anchor.column] != sweep.best) {
        anchor.column++;
    }
    complete(instance, &solution->witness, anchor, sweep.best);
    witness_sort(&solution->witness);
    solution_prove(solution, GRIDLAB_OPTIMAL, sweep.best);
    return true;
}
