#include "lab3/fast/forks.h"

#include "base/numbers.h"

#include <string.h>

enum { SHORTLIST = 64, NEGLIGIBLE = LEVEL_ONE / 64 };

struct pair {
    int64_t promise;
    int32_t row, partner;
};

/* Greatest where the relaxation takes half of the set. */
static int64_t doubt(int32_t share) {
    return (int64_t)share * (LEVEL_ONE - share) / LEVEL_ONE;
}

static bool is_original(const struct member *row) {
    return row->partner == row->id;
}

static struct pair best_pair_of(struct bench *bench, int32_t row) {
    const struct cover *cover = &bench->cover;
    const struct member *prices = bench->residue->rows.at;
    const int32_t *columns = list_begin(&cover->rows, row);
    int32_t *shared = bench->rows.tallies;
    int32_t *met = bench->rows.marks;
    int32_t met_count = 0;
    for (int32_t i = 0; i < list_size(&cover->rows, row); i++) {
        const int32_t share = bench->residue->columns.at[columns[i]].level;
        const int32_t *rows = list_begin(&cover->columns, columns[i]);
        const int32_t size = share > NEGLIGIBLE ? list_size(&cover->columns, columns[i]) : 0;
        for (int32_t j = 0; j < size; j++) {
            met[met_count] = rows[j];
            met_count += shared[rows[j]] == 0;
            shared[rows[j]] += share;
        }
        pace_spend(&bench->pace, size);
    }
    struct pair best = {.row = row};
    for (int32_t i = 0; i < met_count; i++) {
        const int32_t other = met[i];
        const int64_t promise =
            doubt(shared[other]) * min32(prices[row].level, prices[other].level);
        if (promise > best.promise && other != row && is_original(&prices[other])) {
            best = (struct pair){promise, row, other};
        }
        shared[other] = 0;
    }
    return best;
}

static int32_t shortlist_pairs(struct bench *bench, struct pair *pairs) {
    const struct members *rows = &bench->residue->rows;
    int32_t count = 0;
    memset(bench->rows.tallies, 0, (size_t)rows->count * sizeof *bench->rows.tallies);
    for (int32_t row = 0; row < rows->count && !bench->pace.stopped; row++) {
        if (rows->at[row].level <= NEGLIGIBLE || !is_original(&rows->at[row])) {
            continue;
        }
        const struct pair pair = best_pair_of(bench, row);
        if (pair.promise == 0) {
            continue;
        }
        int32_t at = count;
        for (; at > 0 && pairs[at - 1].promise < pair.promise; at--) {
            pairs[at] = pairs[at - 1];
        }
        pairs[at] = pair;
        count = min32(count + 1, SHORTLIST - 1);
    }
    return count;
}

/* False if one of the shared columns is in use. */
static bool make_fork(const struct lists *rows, struct pair pair, struct column_set *used,
                      struct fork *fork) {
    struct column_set partners = {0};
    for (int32_t i = 0; i < list_size(rows, pair.partner); i++) {
        column_set_add(&partners, list_begin(rows, pair.partner)[i]);
    }
    struct column_set now_used = *used;
    *fork = (struct fork){.row = pair.row, .partner = pair.partner};
    for (int32_t i = 0; i < list_size(rows, pair.row); i++) {
        const int32_t column = list_begin(rows, pair.row)[i];
        if (column_set_has(&partners, column)) {
            if (column_set_has(used, column)) {
                return false;
            }
            column_set_add(&now_used, column);
            column_set_add(&fork->columns, column);
        }
    }
    *used = now_used;
    return true;
}

static int32_t most_doubtful_column(const struct members *columns) {
    int32_t best = 0;
    for (int32_t column = 1; column < columns->count; column++) {
        if (doubt(columns->at[column].level) > doubt(columns->at[best].level)) {
            best = column;
        }
    }
    return best;
}

void forks_choose(struct bench *bench, struct forks *forks) {
    struct pair pairs[SHORTLIST];
    const int32_t count = shortlist_pairs(bench, pairs);
    struct column_set used = {0};
    forks->count = 0;
    for (int32_t i = 0; i < count && forks->count < FORKS_MAX; i++) {
        forks->count += make_fork(&bench->cover.rows, pairs[i], &used, &forks->at[forks->count]);
    }
    if (forks->count == 0) {
        forks->at[0] = (struct fork){.row = FORK_OF_ONE_COLUMN};
        column_set_add(&forks->at[0].columns, most_doubtful_column(&bench->residue->columns));
        forks->count = 1;
    }
}

void fork_follow(struct bench *bench, const struct fork *fork, enum fork_side side) {
    struct member *rows = bench->residue->rows.at;
    if (side == SIDE_WITH && fork->row != FORK_OF_ONE_COLUMN) {
        /* The new row implies both, so it takes the place of one. */
        rows[fork->row].partner = rows[fork->partner].id;
        return;
    }
    for (int32_t column = 0; column < bench->cover.columns.count; column++) {
        if (!column_set_has(&fork->columns, column)) {
            continue;
        }
        if (side == SIDE_WITH) {
            bench_take(bench, column);
        } else {
            bench->columns.dropped[column] = true;
        }
    }
}
