/* Set cover: choose columns (viruses) so that every row (a cell) has one of its own. */
#ifndef GRIDLAB_LAB3_COVER_H
#define GRIDLAB_LAB3_COVER_H

#include "base/arena.h"

#include <stdint.h>

/* List i is items[starts[i]] up to items[starts[i + 1]]. */
struct lists {
    int32_t count;
    int32_t *starts, *items;
};

struct cover {
    struct lists rows;    /* the columns of each */
    struct lists columns; /* the rows of each */
};

enum cover_verdict {
    COVER_FOUND,
    COVER_NONE,    /* proven */
    COVER_UNKNOWN, /* given up, or stopped */
    COVER_NO_MEMORY,
};

static inline const int32_t *list_begin(const struct lists *lists, int32_t list) {
    return &lists->items[lists->starts[list]];
}

static inline int32_t list_size(const struct lists *lists, int32_t list) {
    return lists->starts[list + 1] - lists->starts[list];
}

static inline int32_t cover_entries(const struct cover *cover) {
    return cover->rows.starts[cover->rows.count];
}

bool cover_create(struct arena *arena, int32_t rows, int32_t columns, int32_t entries,
                  struct cover *cover);
/* Fills in the columns' lists from the rows'. */
void cover_transpose(struct cover *cover);

#endif
