#include "lab3/fast/cover.h"

#include <string.h>

bool cover_create(struct arena *arena, int32_t rows, int32_t columns, int32_t entries,
                  struct cover *cover) {
    cover->rows = (struct lists){.count = rows};
    cover->rows.starts = ARENA_ARRAY(arena, int32_t, rows + 1);
    cover->rows.items = ARENA_ARRAY(arena, int32_t, entries);
    cover->columns = (struct lists){.count = columns};
    cover->columns.starts = ARENA_ARRAY(arena, int32_t, columns + 1);
    cover->columns.items = ARENA_ARRAY(arena, int32_t, entries);
    return !arena->failed;
}

void cover_transpose(struct cover *cover) {
    const struct lists rows = cover->rows;
    const struct lists columns = cover->columns;
    const int32_t entries = cover_entries(cover);
    memset(columns.starts, 0, ((size_t)columns.count + 1) * sizeof *columns.starts);
    for (int32_t entry = 0; entry < entries; entry++) {
        columns.starts[rows.items[entry]]++;
    }
    for (int32_t column = 0; column < columns.count; column++) {
        columns.starts[column + 1] += columns.starts[column];
    }
    /* Each list is filled from its end, which leaves its start in place. */
    for (int32_t row = rows.count - 1; row >= 0; row--) {
        for (int32_t entry = rows.starts[row], end = rows.starts[row + 1]; entry < end; entry++) {
            columns.items[--columns.starts[rows.items[entry]]] = row;
        }
    }
}
