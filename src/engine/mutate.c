#include "engine/mutate.h"

#include <string.h>

enum { MOST_EDITS = 6, MOST_GROWTH = 2, FRAMED_PERCENT = 15, RESHAPED_PERCENT = 70 };

/* Where the lines along one axis of the new board come from. */
struct axis {
    int32_t old_length, length;
    int32_t seam;  /* the line at which some are dropped or repeated */
    int32_t shift; /* round the board */
    bool reversed;
};

static struct axis draw_axis(const struct field *field, int32_t length, struct random *random) {
    struct axis axis = {.old_length = length, .length = length};
    if (field && random_percent(random, 50)) {
        const int32_t wanted = length + random_between(random, -1, MOST_GROWTH);
        axis.length = min32(max32(wanted, field->judge.low), field->judge.high);
    }
    axis.seam = random_between(random, 0, length - 1);
    axis.shift = random_percent(random, 50) ? axis.length + random_between(random, -1, 1) : 0;
    axis.reversed = random_percent(random, 15);
    return axis;
}

static int32_t source_line(const struct axis *axis, int32_t line) {
    line = ((axis->reversed ? axis->length - 1 - line : line) + axis->shift) % axis->length;
    return line < axis->seam ? line : max32(axis->seam, line + axis->old_length - axis->length);
}

static void copy_records(struct instance *to, const struct instance *from) {
    memcpy(instance_record(to, 0), instance_record(from, 0),
           (size_t)(to->records * to->record_width) * sizeof *to->values);
}

static gridlab_status reshape(const struct format *format, const struct instance *from,
                              struct random *random, struct instance *to) {
    const struct field *row_field = format_field(format, ROLE_ROWS);
    const struct field *column_field = format_field(format, ROLE_COLUMNS);
    const struct axis rows = draw_axis(row_field, from->rows, random);
    struct axis columns = draw_axis(column_field, from->columns, random);
    if (row_field && row_field == column_field) {
        columns.length = rows.length;
    }
    if (instance_copy(to, from) != GRIDLAB_OK ||
        instance_resize(to, rows.length, columns.length, from->records) != GRIDLAB_OK) {
        return GRIDLAB_NO_MEMORY;
    }
    for (int32_t row = 0; row < to->rows; row++) {
        for (int32_t column = 0; column < to->columns; column++) {
            memcpy(instance_at(to, row, column),
                   instance_at(from, source_line(&rows, row), source_line(&columns, column)),
                   (size_t)to->depth * sizeof *to->values);
        }
    }
    copy_records(to, from);
    return GRIDLAB_OK;
}

/* Puts a ring of the least values round the board, which takes its contents off every edge. */
static gridlab_status frame(const struct format *format, const struct instance *from,
                            struct instance *to) {
    if (instance_copy(to, from) != GRIDLAB_OK ||
        instance_resize(to, from->rows + 2, from->columns + 2, from->records) != GRIDLAB_OK) {
        return GRIDLAB_NO_MEMORY;
    }
    for (int32_t index = 0; index < instance_cells(to) * to->depth; index++) {
        to->values[index] = format_value_field(format, to, index)->judge.low;
    }
    for (int32_t row = 0; row < from->rows; row++) {
        memcpy(instance_at(to, row + 1, 1), instance_at(from, row, 0),
               (size_t)(from->columns * from->depth) * sizeof *to->values);
    }
    copy_records(to, from);
    return GRIDLAB_OK;
}

static void edit_value(const struct format *format, struct random *random, struct instance *board) {
    const int32_t index = random_between(random, 0, instance_size(board) - 1);
    const struct range range = format_value_field(format, board, index)->judge;
    int32_t *value = &board->values[index];
    if (index < instance_cells(board) * board->depth && random_percent(random, 40)) {
        const int32_t cell = random_between(random, 0, instance_cells(board) - 1);
        int32_t *other = &board->values[cell * board->depth + index % board->depth];
        const int32_t kept = *value;
        *value = *other;
        *other = kept;
    } else if (random_percent(random, 50)) {
        *value =
            random_between(random, max32(range.low, *value - 2), min32(range.high, *value + 2));
    } else {
        *value = random_between(random, range.low, range.high);
    }
}

gridlab_status mutate_board(const gridlab_problem *problem, const struct instance *from,
                            struct random *random, struct instance *to) {
    const struct format *format = &problem->format;
    const bool can_grow = format_field(format, ROLE_ROWS) && format_field(format, ROLE_COLUMNS);
    const int32_t lot = random_between(random, 0, 99);
    const gridlab_status status = lot < FRAMED_PERCENT && can_grow ? frame(format, from, to)
                                  : lot < RESHAPED_PERCENT ? reshape(format, from, random, to)
                                                           : instance_copy(to, from);
    if (status != GRIDLAB_OK) {
        return status;
    }
    const int32_t edits = random_percent(random, 30) ? 0 : random_between(random, 1, MOST_EDITS);
    for (int32_t edit = 0; edit < edits; edit++) {
        edit_value(format, random, to);
    }
    if (format_field(format, ROLE_PARAMETER) && random_percent(random, 20)) {
        to->parameter += random_percent(random, 50) ? 1 : -1;
    }
    if (problem->shrinking.mend) {
        problem->shrinking.mend(to);
    }
    return GRIDLAB_OK;
}
