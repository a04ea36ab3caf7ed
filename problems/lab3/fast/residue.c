#include "lab3/fast/residue.h"

#include <stdlib.h>
#include <string.h>

struct residue *residue_create(int32_t rows, int32_t columns) {
    struct residue *residue =
        malloc(sizeof *residue + (size_t)(rows + columns) * sizeof(struct member));
    if (residue) {
        struct member *members = (struct member *)(residue + 1);
        *residue = (struct residue){.rows = {rows, members}, .columns = {columns, members + rows}};
    }
    return residue;
}

struct residue *residue_copy(const struct residue *residue) {
    struct residue *copy = residue_create(residue->rows.count, residue->columns.count);
    if (copy) {
        copy->budget = residue->budget;
        copy->taken = residue->taken;
        memcpy(copy->rows.at, residue->rows.at, (size_t)copy->rows.count * sizeof(struct member));
        memcpy(copy->columns.at, residue->columns.at,
               (size_t)copy->columns.count * sizeof(struct member));
    }
    return copy;
}

static void take_scratch(struct arena *arena, int32_t count, struct side_scratch *scratch) {
    scratch->dropped = ARENA_ARRAY(arena, bool, count);
    scratch->signatures = ARENA_ARRAY(arena, uint64_t, count);
    scratch->marks = ARENA_ARRAY(arena, int32_t, count + 1);
    scratch->tallies = ARENA_ARRAY(arena, int32_t, count + 1);
}

bool bench_create(const struct cover *whole, struct search *search, struct bench *bench) {
    *bench = (struct bench){.whole = whole, .pace = {.search = search}};
    take_scratch(&bench->arena, whole->rows.count, &bench->rows);
    take_scratch(&bench->arena, whole->columns.count, &bench->columns);
    bench->column_of_id = ARENA_ARRAY(&bench->arena, int32_t, whole->columns.count);
    bench->loads = ARENA_ARRAY(&bench->arena, int64_t, whole->columns.count);
    return cover_create(&bench->arena, whole->rows.count, whole->columns.count,
                        cover_entries(whole) + 1, &bench->cover);
}

/* Lists the row's columns that are left, and returns how many. */
static int32_t load_row(struct bench *bench, int32_t id, int32_t *columns) {
    const int32_t *ids = list_begin(&bench->whole->rows, id);
    const int32_t size = list_size(&bench->whole->rows, id);
    int32_t count = 0;
    for (int32_t i = 0; i < size; i++) {
        columns[count] = bench->column_of_id[ids[i]];
        count += columns[count] >= 0;
    }
    pace_spend(&bench->pace, size);
    return count;
}

static int32_t keep_shared(struct bench *bench, int32_t partner, int32_t *columns, int32_t count) {
    int32_t *others = bench->columns.tallies;
    int32_t *shared = bench->columns.marks;
    for (int32_t i = 0; i < count; i++) {
        shared[columns[i]] = false;
    }
    for (int32_t i = load_row(bench, partner, others) - 1; i >= 0; i--) {
        shared[others[i]] = true;
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        columns[kept] = columns[i];
        kept += shared[columns[i]];
    }
    return kept;
}

void bench_load(struct bench *bench, struct residue *residue) {
    struct lists *rows = &bench->cover.rows;
    bench->residue = residue;
    memset(bench->column_of_id, -1, (size_t)bench->whole->columns.count * sizeof(int32_t));
    for (int32_t column = 0; column < residue->columns.count; column++) {
        bench->column_of_id[residue->columns.at[column].id] = column;
    }
    for (int32_t row = 0; row < residue->rows.count; row++) {
        const struct member *member = &residue->rows.at[row];
        int32_t *columns = &rows->items[rows->starts[row]];
        int32_t count = load_row(bench, member->id, columns);
        if (member->partner != member->id) {
            count = keep_shared(bench, member->partner, columns, count);
        }
        rows->starts[row + 1] = rows->starts[row] + count;
    }
    rows->count = residue->rows.count;
    bench->cover.columns.count = residue->columns.count;
    cover_transpose(&bench->cover);
    memset(bench->rows.dropped, false, (size_t)residue->rows.count);
    memset(bench->columns.dropped, false, (size_t)residue->columns.count);
}

void bench_take(struct bench *bench, int32_t column) {
    const int32_t *rows = list_begin(&bench->cover.columns, column);
    for (int32_t i = 0; i < list_size(&bench->cover.columns, column); i++) {
        bench->rows.dropped[rows[i]] = true;
    }
    bench->columns.dropped[column] = true;
    bench->residue->budget--;
    column_set_add(&bench->residue->taken, bench->residue->columns.at[column].id);
}

static int32_t sweep_side(struct members *members, const bool *dropped) {
    const int32_t before = members->count;
    int32_t kept = 0;
    for (int32_t i = 0; i < before; i++) {
        members->at[kept] = members->at[i];
        kept += !dropped[i];
    }
    members->count = kept;
    return before - kept;
}

bool bench_sweep(struct bench *bench) {
    const int32_t rows = sweep_side(&bench->residue->rows, bench->rows.dropped);
    const int32_t columns = sweep_side(&bench->residue->columns, bench->columns.dropped);
    return rows + columns > 0;
}
