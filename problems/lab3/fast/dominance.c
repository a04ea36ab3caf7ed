#include "lab3/fast/dominance.h"

#include "base/numbers.h"

#include <string.h>

/* The rows seen as sets of columns, or the columns as sets of rows. */
struct family_view {
    const struct lists *sets, *holders;
    struct side_scratch *scratch;
    int32_t *marks; /* by element: the last set that was marked */
    struct member *members;
    bool keeps_subset;
};

static void sign_sets(const struct family_view *view) {
    for (int32_t set = 0; set < view->sets->count; set++) {
        const int32_t *elements = list_begin(view->sets, set);
        uint64_t signature = 0;
        for (int32_t i = list_size(view->sets, set) - 1; i >= 0; i--) {
            signature |= (uint64_t)1 << (uint32_t)elements[i] % 64;
        }
        view->scratch->signatures[set] = signature;
    }
    memset(view->marks, -1, (size_t)view->holders->count * sizeof *view->marks);
}

/* Returns the element that the fewest sets hold. */
static int32_t mark_set(const struct family_view *view, int32_t set) {
    const int32_t *elements = list_begin(view->sets, set);
    int32_t rarest = elements[0];
    for (int32_t i = list_size(view->sets, set) - 1; i >= 0; i--) {
        view->marks[elements[i]] = set;
        if (list_size(view->holders, elements[i]) < list_size(view->holders, rarest)) {
            rarest = elements[i];
        }
    }
    return rarest;
}

static bool holds_marked(const struct family_view *view, int32_t set, int32_t marked) {
    const int32_t *elements = list_begin(view->sets, set);
    const int32_t size = list_size(view->sets, set);
    int32_t spare = size - list_size(view->sets, marked);
    for (int32_t i = 0; i < size && spare >= 0; i++) {
        spare -= view->marks[elements[i]] != marked;
    }
    return spare >= 0;
}

/* Of two sets of which one holds the other, drops one and gives its level to the other. */
static void drop_nested(const struct family_view *view, struct pace *pace) {
    bool *dropped = view->scratch->dropped;
    const uint64_t *signatures = view->scratch->signatures;
    sign_sets(view);
    for (int32_t small = 0; small < view->sets->count && !pace->stopped; small++) {
        if (dropped[small]) {
            continue;
        }
        const int32_t rarest = mark_set(view, small);
        const int32_t *others = list_begin(view->holders, rarest);
        const int32_t count = list_size(view->holders, rarest);
        for (int32_t i = 0; i < count && !dropped[small]; i++) {
            const int32_t large = others[i];
            if ((signatures[small] & ~signatures[large]) == 0 && large != small &&
                !dropped[large] && holds_marked(view, large, small)) {
                const int32_t loser = view->keeps_subset ? large : small;
                struct member *keeper = &view->members[small + large - loser];
                keeper->level = min32(keeper->level + view->members[loser].level, LEVEL_ONE);
                dropped[loser] = true;
            }
        }
        pace_spend(pace, (int64_t)(count / 8 + 1) * list_size(view->sets, small));
    }
}

/* Only virus: a row with one column needs it, and a row with none cannot be covered. */
static bool take_forced(struct bench *bench) {
    const struct lists *rows = &bench->cover.rows;
    for (int32_t row = 0; row < rows->count; row++) {
        if (list_size(rows, row) == 0) {
            return false;
        }
        if (list_size(rows, row) == 1 && !bench->rows.dropped[row]) {
            bench_take(bench, *list_begin(rows, row));
        }
    }
    return bench->residue->budget >= 0;
}

/* Easier cell: whatever covers a row also covers each row that has all of its columns. */
static void drop_easier_rows(struct bench *bench) {
    const struct family_view view = {&bench->cover.rows,   &bench->cover.columns,   &bench->rows,
                                     bench->columns.marks, bench->residue->rows.at, true};
    drop_nested(&view, &bench->pace);
}

/* Weaker virus: a column can give way to any other that has all of its rows. */
static void drop_weaker_columns(struct bench *bench) {
    const struct family_view view = {
        &bench->cover.columns, &bench->cover.rows,         &bench->columns,
        bench->rows.marks,     bench->residue->columns.at, false};
    for (int32_t column = 0; column < view.sets->count; column++) {
        bench->columns.dropped[column] |= list_size(view.sets, column) == 0;
    }
    drop_nested(&view, &bench->pace);
}

bool cover_reduce(struct bench *bench, struct residue *residue) {
    do {
        bench_load(bench, residue);
        if (!take_forced(bench)) {
            return false;
        }
        drop_easier_rows(bench);
        drop_weaker_columns(bench);
    } while (bench_sweep(bench));
    return true;
}
