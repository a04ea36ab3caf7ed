#include "engine/shrink_steps.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_SHIFT = 20 };

/* On a long side, cuts are tried at evenly spread places only, for each one costs a run. */
enum { WIDE_CUT_PLACES = 8, SINGLE_CUT_PLACES = 24, EVERY_CROSSING_SIDE = 7 };

struct edit {
    const gridlab_problem *problem;
    struct instance *board; /* changed only by a step that applies */
    int32_t amount;         /* a power of two */
    int32_t place;
    bool failed; /* memory ran out */
};

struct cut {
    int32_t start, length;
};

static bool cut_holds(struct cut cut, int32_t index) {
    return index >= cut.start && index < cut.start + cut.length;
}

/* The amount, held to what there is; 0 if half the amount will cover that too. */
static int32_t portion(int32_t amount, int32_t available) {
    return amount / 2 < available ? min32(amount, available) : 0;
}

/* How far the first line's number for exactly this role stands above the judge's least. */
static int32_t excess(const struct edit *edit, enum role role) {
    const struct field *field = format_field(&edit->problem->format, role);
    return field && field->role == role ? role_get(edit->board, role) - field->judge.low : 0;
}

static int32_t cut_places(int32_t total, int32_t length) {
    const int32_t most = length == 1 ? SINGLE_CUT_PLACES : WIDE_CUT_PLACES;
    return length == 0 ? 0 : min32((total + length - 1) / length, most);
}

/* Places run from the far end, where a cut leaves the other cells' coordinates alone. */
static struct cut cut_at(int32_t total, int32_t length, int32_t place) {
    const int32_t gaps = max32(cut_places(total, length) - 1, 1);
    return (struct cut){(total - length) * (gaps - place) / gaps, length};
}

static void cut_out(struct instance *board, struct cut rows, struct cut columns,
                    struct cut records) {
    int32_t *to = board->values;
    for (int32_t index = 0; index < instance_cells(board); index++) {
        const gridlab_cell cell = instance_cell(board, index);
        if (!cut_holds(rows, cell.row) && !cut_holds(columns, cell.column)) {
            memmove(to, &board->values[index * board->depth], (size_t)board->depth * sizeof *to);
            to += board->depth;
        }
    }
    for (int32_t record = 0; record < board->records; record++) {
        if (!cut_holds(records, record)) {
            memmove(to, instance_record(board, record), (size_t)board->record_width * sizeof *to);
            to += board->record_width;
        }
    }
    board->rows -= rows.length;
    board->columns -= columns.length;
    board->records -= records.length;
}

static bool drop_along(struct edit *edit, enum role role) {
    const int32_t total = role_get(edit->board, role);
    const int32_t length = portion(edit->amount, excess(edit, role));
    if (edit->place >= cut_places(total, length)) {
        return false;
    }
    const struct cut cut = cut_at(total, length, edit->place), none = {0, 0};
    cut_out(edit->board, role == ROLE_ROWS ? cut : none, role == ROLE_COLUMNS ? cut : none,
            role == ROLE_RECORDS ? cut : none);
    return true;
}

static bool drop_records(struct edit *edit) {
    return drop_along(edit, ROLE_RECORDS);
}

static bool drop_rows(struct edit *edit) {
    return drop_along(edit, ROLE_ROWS);
}

static bool drop_columns(struct edit *edit) {
    return drop_along(edit, ROLE_COLUMNS);
}

/* A square board loses rows and columns together. The two cuts cross on one of the diagonals, or
 * on a small board anywhere. */
static bool drop_crosses(struct edit *edit) {
    const int32_t side = edit->board->rows;
    const int32_t length = portion(edit->amount, excess(edit, ROLE_SIDE));
    const int32_t places = cut_places(side, length);
    const bool anywhere = side <= EVERY_CROSSING_SIDE;
    if (places == 0 || edit->place >= places * (anywhere ? places : 2)) {
        return false;
    }
    const int32_t row = edit->place % places, lap = edit->place / places;
    const int32_t on_diagonal = lap == 0 ? row : places - 1 - row;
    const int32_t column = anywhere ? (row + lap) % places : on_diagonal;
    cut_out(edit->board, cut_at(side, length, row), cut_at(side, length, column),
            (struct cut){0, 0});
    return true;
}

/* For a bug that needs one side to differ from the other, or both to be alike. */
static bool drop_corner(struct edit *edit) {
    struct instance *board = edit->board;
    const int32_t length =
        portion(edit->amount, min32(excess(edit, ROLE_ROWS), excess(edit, ROLE_COLUMNS)));
    if (length == 0 || edit->place >= 4) {
        return false;
    }
    cut_out(board, (struct cut){edit->place & 1 ? 0 : board->rows - length, length},
            (struct cut){edit->place & 2 ? 0 : board->columns - length, length},
            (struct cut){0, 0});
    return true;
}

static bool lower_parameter(struct edit *edit) {
    const int32_t drop = edit->place == 0 ? portion(edit->amount, excess(edit, ROLE_PARAMETER)) : 0;
    edit->board->parameter -= drop;
    return drop > 0;
}

/* How far a value stands above the judge's least. */
static int32_t height(const struct edit *edit, int32_t index) {
    return edit->board->values[index] -
           format_value_field(&edit->problem->format, edit->board, index)->judge.low;
}

static int32_t count_higher(const struct edit *edit, int32_t least) {
    int32_t count = 0;
    for (int32_t index = 0; index < instance_size(edit->board); index++) {
        count += height(edit, index) > least;
    }
    return count;
}

/* Takes up to `drop` off a stretch of those values that stand higher than `least`. */
static bool lower_stretch(struct edit *edit, int32_t least, struct cut stretch, int32_t drop) {
    int32_t seen = 0;
    for (int32_t index = 0; index < instance_size(edit->board); index++) {
        const int32_t above = height(edit, index);
        if (above > least && cut_holds(stretch, seen++)) {
            edit->board->values[index] -= min32(drop, above);
        }
    }
    return seen > stretch.start;
}

static bool clear_values(struct edit *edit) {
    if (edit->amount / 2 >= instance_size(edit->board)) {
        return false;
    }
    const int32_t length = portion(edit->amount, count_higher(edit, 0));
    return length > 0 &&
           lower_stretch(edit, 0, (struct cut){edit->place * length, length}, INT32_MAX);
}

static bool lower_value(struct edit *edit) {
    return lower_stretch(edit, edit->amount, (struct cut){edit->place, 1}, edit->amount);
}

/* Divides every cell's height by twice the amount, and rounds up so that none is cleared. */
static bool flatten_cells(struct edit *edit) {
    struct instance *board = edit->board;
    if (edit->place > 0 || count_higher(edit, edit->amount) == 0) {
        return false;
    }
    for (int32_t index = 0; index < instance_cells(board) * board->depth; index++) {
        const int32_t above = height(edit, index);
        board->values[index] -= above - (above + 2 * edit->amount - 1) / (2 * edit->amount);
    }
    return true;
}

static int compare_values(const void *left, const void *right) {
    const int32_t a = *(const int32_t *)left, b = *(const int32_t *)right;
    return (a > b) - (a < b);
}

/* Replaces each cell by its rank, which keeps every comparison between cells as it was. */
static bool rank_cells(struct edit *edit) {
    struct instance *board = edit->board;
    if (edit->amount > 1 || edit->place > 0 || board->depth > 1) {
        return false;
    }
    const size_t cells = (size_t)instance_cells(board);
    int32_t *sorted = malloc(cells * sizeof *sorted);
    if (!sorted) {
        edit->failed = true;
        return false;
    }
    qsort(memcpy(sorted, board->values, cells * sizeof *sorted), cells, sizeof *sorted,
          compare_values);
    size_t distinct = 1;
    for (size_t i = 1; i < cells; i++) {
        if (sorted[i] != sorted[distinct - 1]) {
            sorted[distinct++] = sorted[i];
        }
    }
    for (size_t i = 0; i < cells; i++) {
        const int32_t *found =
            bsearch(&board->values[i], sorted, distinct, sizeof *sorted, compare_values);
        board->values[i] = edit->problem->format.cell.at[0].judge.low + (int32_t)(found - sorted);
    }
    free(sorted);
    return true;
}

static bool make_own_move(struct edit *edit) {
    const struct shrinking *shrinking = &edit->problem->shrinking;
    return edit->amount == 1 && shrinking->simplify &&
           shrinking->simplify(edit->board, edit->place);
}

enum effect { CHANGES_SIZE, CHANGES_CONTENT, LOWERS_VALUES };

static const struct {
    bool (*apply)(struct edit *edit); /* false when it has no such place for this amount */
    enum effect effect;
} KINDS[] = {
    {drop_records, CHANGES_SIZE},   {drop_rows, CHANGES_SIZE},
    {drop_columns, CHANGES_SIZE},   {drop_corner, CHANGES_SIZE},
    {drop_crosses, CHANGES_SIZE},   {lower_parameter, CHANGES_CONTENT},
    {rank_cells, LOWERS_VALUES},    {clear_values, LOWERS_VALUES},
    {flatten_cells, LOWERS_VALUES}, {make_own_move, CHANGES_CONTENT},
    {lower_value, LOWERS_VALUES},
};

static bool is_allowed(const gridlab_problem *problem, bool size_only, enum effect effect) {
    return effect == CHANGES_SIZE ||
           (!size_only && (effect == CHANGES_CONTENT || problem->shrinking.lower_values));
}

gridlab_status shrink_step_take(const gridlab_problem *problem, bool size_only,
                                const struct instance *from, struct shrink_step *step,
                                struct instance *to) {
    if (instance_copy(to, from) != GRIDLAB_OK) {
        return GRIDLAB_NO_MEMORY;
    }
    for (; step->kind < COUNT_OF(KINDS); step->kind++, step->halvings = 0) {
        const bool allowed = is_allowed(problem, size_only, KINDS[step->kind].effect);
        for (; allowed && step->halvings <= LARGEST_SHIFT; step->halvings++, step->place = 0) {
            struct edit edit = {.problem = problem,
                                .board = to,
                                .amount = 1 << (LARGEST_SHIFT - step->halvings),
                                .place = step->place};
            if (KINDS[step->kind].apply(&edit)) {
                if (problem->shrinking.mend) {
                    problem->shrinking.mend(to);
                }
                return GRIDLAB_OK;
            }
            if (edit.failed) {
                return GRIDLAB_NO_MEMORY;
            }
        }
    }
    return GRIDLAB_END;
}
