/* The targets that some choice was late for, each with its distances to the viruses near it. */
#ifndef GRIDLAB_LAB3_HARD_CELLS_H
#define GRIDLAB_LAB3_HARD_CELLS_H

#include "lab3/fast/cover.h"
#include "lab3/fast/crew.h"

enum { HARD_CELLS_BATCH = 256 };

struct virus_distance {
    int32_t virus, distance;
};

struct hard_cell {
    const struct hard_cell *older;
    int32_t count;
    struct virus_distance viruses[]; /* nearest first */
};

struct hard_cells {
    const struct hard_cell *newest;
    int32_t count;
    struct crew *crew;
    struct virus_distance *found; /* room for a batch */
};

/* These take from the search's arena, and return false if that fails. */
bool hard_cells_create(struct crew *crew, struct hard_cells *cells);
/* Adds up to a batch, with the viruses that are no farther than `reach`. */
bool hard_cells_add(struct hard_cells *cells, const int32_t *places, int32_t count, int32_t reach);

/* A row for each cell, with the viruses within `radius`, which must not pass any cell's reach. */
bool hard_cells_cover(const struct hard_cells *cells, int32_t radius, struct arena *arena,
                      struct cover *cover);

#endif
