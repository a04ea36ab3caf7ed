#include "tetromino/fast/roots.h"

#include "base/numbers.h"
#include "tetromino/fast/piece.h"

#include <stddef.h>

/* A region stops growing at PIECE_MAX cells, but its last step can add a whole moat. */
enum { SPREAD_MAX = 2 * SIDE_COUNT * PIECE_MAX };

enum { SORTED_BETWEEN_POLLS = 1 << 14 };

static int32_t place_of(const struct roots *roots, gridlab_cell cell) {
    return (cell.row + 1) * roots->moats.stride + cell.column + 1;
}

bool roots_open(struct roots *roots, const struct instance *instance, struct arena *arena) {
    const int32_t stride = instance->columns + 1;
    const int32_t size = (instance->rows + 2) * stride + 1;
    *roots = (struct roots){.instance = instance, .moats = {.stride = stride, .size = size}};
    roots->moats.gain = ARENA_ARRAY(arena, int64_t, size);
    roots->moats.mark = ARENA_ARRAY(arena, uint32_t, size);
    roots->moats.region = ARENA_ARRAY(arena, int32_t, SPREAD_MAX);
    roots->moats.moat = ARENA_ARRAY(arena, int32_t, SPREAD_MAX);
    roots->at = ARENA_ARRAY(arena, struct root, instance_cells(instance));
    return !arena->failed;
}

static void measure_row(struct roots *roots, int32_t row) {
    const struct instance *instance = roots->instance;
    int64_t *gain = &roots->moats.gain[place_of(roots, (gridlab_cell){row, 0})];
    const bool on_board = row >= 0 && row < instance->rows;
    const int32_t *values = instance_at(instance, on_board ? row : 0, 0);
    const int64_t size = instance->option, level = roots->level;
    for (int32_t column = 0; column < instance->columns; column++) {
        gain[column] = on_board ? values[column] * size - level : GAIN_BARRED;
    }
    gain[-1] = gain[instance->columns] = GAIN_BARRED;
}

/* Moats never add to a positive gain, so a cell's gain is final once it has spread. */
static void spread_row(struct roots *roots, int32_t row) {
    const int32_t start = place_of(roots, (gridlab_cell){row, 0});
    const int64_t *gain = &roots->moats.gain[start];
    for (int32_t column = 0; column < roots->instance->columns; column++) {
        if (gain[column] > 0) {
            moats_spread(&roots->moats, start + column, roots->instance->option);
        }
        if (gain[column] > 0) {
            roots->at[roots->count++] = (struct root){gain[column], {row, column}};
        }
    }
}

static bool comes_before(struct root a, struct root b) {
    if (a.gain != b.gain) {
        return a.gain > b.gain;
    }
    return a.cell.row != b.cell.row ? a.cell.row < b.cell.row : a.cell.column < b.cell.column;
}

static void sift_down(struct root *heap, int32_t size, int32_t at) {
    const struct root sinking = heap[at];
    for (int32_t child; (child = 2 * at + 1) < size; at = child) {
        child += child + 1 < size && comes_before(heap[child], heap[child + 1]);
        if (!comes_before(sinking, heap[child])) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = sinking;
}

/* Heapsort, because there can be millions of roots and qsort cannot be stopped. */
static bool sort_roots(struct roots *roots, struct search *search) {
    struct root *heap = roots->at;
    int32_t size = roots->count, unheaped = size / 2;
    for (int32_t steps = 1; size > 1; steps++) {
        if (unheaped > 0) {
            sift_down(heap, size, --unheaped);
        } else {
            const struct root last = heap[0];
            heap[0] = heap[--size];
            heap[size] = last;
            sift_down(heap, size, 0);
        }
        if (steps % SORTED_BETWEEN_POLLS == 0 && search_should_stop(search)) {
            return false;
        }
    }
    return true;
}

bool roots_find(struct roots *roots, int64_t level, struct search *search) {
    const int32_t rows = roots->instance->rows;
    roots->level = level;
    roots->count = 0;
    roots->moats.linked = moats_new_stamp(&roots->moats);
    /* Rows are measured just ahead of the widest moat, while they are in the cache. */
    int32_t measured = -1;
    for (int32_t row = 0; row < rows; row++) {
        while (measured <= min32(row + PIECE_MAX, rows)) {
            measure_row(roots, measured++);
        }
        spread_row(roots, row);
        if (search_should_stop(search)) {
            return false;
        }
    }
    return sort_roots(roots, search);
}

int64_t roots_bound(const struct roots *roots, int32_t first) {
    const int32_t size = roots->instance->option;
    int64_t gains = 0;
    for (int32_t i = first; i < min32(first + size, roots->count); i++) {
        gains += roots->at[i].gain;
    }
    return roots->level + gains / size;
}

bool roots_precede(const struct roots *roots, gridlab_cell cell, int32_t root) {
    const struct root other = {roots->moats.gain[place_of(roots, cell)], cell};
    return comes_before(other, roots->at[root]);
}
