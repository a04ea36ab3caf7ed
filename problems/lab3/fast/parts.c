#include "lab3/fast/parts.h"

#include "lab3/fast/prices.h"

static int32_t find_leader(int32_t *leaders, int32_t column) {
    while (leaders[column] != column) {
        leaders[column] = leaders[leaders[column]];
        column = leaders[column];
    }
    return column;
}

bool parts_drop_smallest(struct bench *bench) {
    const struct lists *rows = &bench->cover.rows;
    const int32_t columns = bench->cover.columns.count;
    int32_t *leaders = bench->columns.marks;
    int32_t *sizes = bench->columns.tallies;
    for (int32_t column = 0; column < columns; column++) {
        leaders[column] = column;
        sizes[column] = 1;
    }
    for (int32_t row = 0; row < rows->count; row++) {
        const int32_t *items = list_begin(rows, row);
        const int32_t leader = find_leader(leaders, items[0]);
        for (int32_t i = 1; i < list_size(rows, row); i++) {
            const int32_t other = find_leader(leaders, items[i]);
            sizes[leader] += other != leader ? sizes[other] : 0;
            leaders[other] = leader;
        }
    }
    int32_t smallest = find_leader(leaders, 0);
    if (sizes[smallest] == columns) {
        return false;
    }
    for (int32_t column = 0; column < columns; column++) {
        if (leaders[column] == column && sizes[column] < sizes[smallest]) {
            smallest = column;
        }
    }
    for (int32_t column = 0; column < columns; column++) {
        bench->columns.dropped[column] = find_leader(leaders, column) == smallest;
    }
    for (int32_t row = 0; row < rows->count; row++) {
        bench->rows.dropped[row] = bench->columns.dropped[*list_begin(rows, row)];
    }
    return true;
}

struct residue *parts_copy_dropped(const struct bench *bench, int64_t *bound) {
    const struct residue *all = bench->residue;
    struct residue *part = residue_create(all->rows.count, all->columns.count);
    if (!part) {
        return NULL;
    }
    *bound = 0;
    part->rows.count = part->columns.count = 0;
    for (int32_t row = 0; row < all->rows.count; row++) {
        if (bench->rows.dropped[row]) {
            part->rows.at[part->rows.count++] = all->rows.at[row];
            *bound += all->rows.at[row].level;
        }
    }
    for (int32_t column = 0; column < all->columns.count; column++) {
        if (bench->columns.dropped[column]) {
            part->columns.at[part->columns.count++] = all->columns.at[column];
            *bound += prices_column_term(bench->loads[column]);
        }
    }
    return part;
}
