#include "render/drawing.h"

#include "render/messages.h"
#include "render/rings.h"

/* The cells in view, and which of them stand out. */
struct view {
    const struct scene *scene;
    struct window window;
    uint8_t emphasis[WINDOW_ROWS_MAX][WINDOW_COLUMNS_MAX];
};

static void emphasise(struct view *view, gridlab_cell cell, enum emphasis emphasis) {
    if (window_holds(view->window, cell)) {
        view->emphasis[cell.row - view->window.top][cell.column - view->window.left] =
            (uint8_t)emphasis;
    }
}

static void emphasise_step(struct view *view) {
    const struct events events = trace_step_events(view->scene->trace, view->scene->step);
    for (const struct event *event = events.begin; event < events.end; event++) {
        if (event->kind == EVENT_MARK) {
            emphasise(view, event->cell, EMPHASIS_MARK);
        } else if (event->kind == EVENT_MOVE) {
            emphasise(view, event->cell, EMPHASIS_ORIGIN);
            emphasise(view, move_target(view->scene->trace, event), EMPHASIS_MARK);
        }
    }
}

static void emphasise_differences(struct view *view, const struct scene *other) {
    const struct window window = view->window;
    for (int32_t i = 0; i < window.rows * window.columns; i++) {
        const gridlab_cell cell = {window.top + i / window.columns,
                                   window.left + i % window.columns};
        if (scenes_differ_at(view->scene, other, cell)) {
            emphasise(view, cell, EMPHASIS_MARK);
        }
    }
}

/* The row and the column count from the window's corner. */
static void add_cell(struct pen *pen, struct buffer *out, const struct view *view, int32_t row,
                     int32_t column) {
    const gridlab_cell cell = {view->window.top + row, view->window.left + column};
    pen_add_cell(pen, out, scene_face(view->scene, cell), view->emphasis[row][column]);
}

static void add_grid(struct pen *pen, struct buffer *out, const struct view *view) {
    const struct window window = view->window;
    const struct trace *trace = view->scene->trace;
    const int margin = number_width(trace->rows - 1);
    console_style(pen->console, out, STYLE_DIM);
    buffer_printf(out, "%*s ", margin, "");
    for (int column = window.left; column < window.left + window.columns; column++) {
        buffer_printf(out, "%*d%*s", (int)pen->body_width + 1, column, (int)pen->arrow_width + 1,
                      "");
    }
    console_style(pen->console, out, STYLE_NONE);
    buffer_add_char(out, '\n');
    for (int32_t row = 0; row < window.rows; row++) {
        console_style(pen->console, out, STYLE_DIM);
        buffer_printf(out, "%*d%s", margin, (int)(window.top + row), "|");
        console_style(pen->console, out, STYLE_NONE);
        for (int32_t column = 0; column < window.columns; column++) {
            add_cell(pen, out, view, row, column);
        }
        buffer_add_char(out, '\n');
    }
    if (window.rows < trace->rows || window.columns < trace->columns) {
        console_style(pen->console, out, STYLE_DIM);
        buffer_add_message(
            out, pen->console->language,
            MESSAGE(&msg_picture_window, NUMBER(trace->rows), NUMBER(trace->columns)));
        console_style(pen->console, out, STYLE_NONE);
        buffer_add_char(out, '\n');
    }
}

static void add_rings(struct pen *pen, struct buffer *out, const struct view *view,
                      const struct ring_sheet *sheet) {
    for (int32_t line = 0; line < sheet->lines; line++) {
        for (int32_t column = 0; column < sheet->width; column++) {
            const int32_t held = sheet->at[line][column];
            if (held >= 0) {
                add_cell(pen, out, view, held / view->window.columns, held % view->window.columns);
            } else if (held == SHEET_RIM) {
                console_style(pen->console, out, STYLE_DIM);
                buffer_add_char(out, '.');
                console_style(pen->console, out, STYLE_NONE);
            } else if (held == SHEET_BLANK) {
                buffer_add_char(out, ' ');
            }
        }
        buffer_add_char(out, '\n');
    }
}

int32_t drawing_columns(const struct pen *pen, const struct trace *trace, int32_t width) {
    return (width - number_width(trace->rows - 1) - 1) / pen_cell_width(pen);
}

/* Rings that do not fit are unrolled into rows. */
void drawing_add(struct pen *pen, struct buffer *out, struct drawing drawing) {
    const struct trace *trace = drawing.scene->trace;
    struct ring_sheet sheet;
    const bool round =
        pen->problem->layout == LAYOUT_RINGS && trace->columns <= WINDOW_COLUMNS_MAX &&
        rings_arrange(&sheet, trace->rows, trace->columns, pen_cell_width(pen), drawing.width);
    const int32_t columns = round ? trace->columns : drawing_columns(pen, trace, drawing.width);
    struct view view = {.scene = drawing.scene,
                        .window = window_around(trace, drawing.focus, columns)};
    if (drawing.contrast) {
        emphasise_differences(&view, drawing.contrast);
    } else {
        emphasise_step(&view);
    }
    if (round) {
        add_rings(pen, out, &view, &sheet);
    } else {
        add_grid(pen, out, &view);
    }
}
