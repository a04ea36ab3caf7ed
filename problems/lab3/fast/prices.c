#include "lab3/fast/prices.h"

int64_t prices_measure(struct bench *bench) {
    const struct lists columns = bench->cover.columns;
    const struct members rows = bench->residue->rows;
    int64_t bound = 0;
    for (int32_t row = 0; row < rows.count; row++) {
        bound += rows.at[row].level;
    }
    for (int32_t column = 0; column < columns.count; column++) {
        int64_t load = 0;
        for (int32_t entry = columns.starts[column]; entry < columns.starts[column + 1]; entry++) {
            load += rows.at[columns.items[entry]].level;
        }
        bench->loads[column] = load;
        bound += prices_column_term(load);
    }
    return bound;
}

void prices_fix_columns(struct bench *bench, int64_t bound) {
    const int64_t slack = (int64_t)bench->residue->budget * LEVEL_ONE - bound;
    for (int32_t column = 0; column < bench->cover.columns.count; column++) {
        const int64_t excess = bench->loads[column] - LEVEL_ONE;
        if (excess > slack) {
            bench_take(bench, column);
        } else if (-excess > slack) {
            bench->columns.dropped[column] = true;
        }
    }
}
