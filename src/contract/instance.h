/* One input, as flat data: the same shape for every problem, so that reading, writing, copying and
 * shrinking are written once. Zero-initialise it, and free it with instance_free. */
#ifndef GRIDLAB_CONTRACT_INSTANCE_H
#define GRIDLAB_CONTRACT_INSTANCE_H

#include "gridlab/gridlab.h"

struct instance {
    int32_t rows, columns;
    int32_t depth;        /* numbers a cell: 2 where a cell is a fish and its direction */
    int32_t records;      /* lines after the board, such as turns */
    int32_t record_width; /* numbers in each */
    int32_t parameter;    /* the first line's number that is no size, such as M in lab3 */
    int32_t option;       /* the value of the problem's own option, such as --walls */
    int32_t *values;      /* the cells in reading order, then the records */
    size_t capacity;
};

/* Vector code may read and write this many values past the last one. Their content is unknown. */
enum { INSTANCE_SLACK = 64 };

static inline int32_t instance_cells(const struct instance *instance) {
    return instance->rows * instance->columns;
}

static inline int32_t instance_size(const struct instance *instance) {
    return instance_cells(instance) * instance->depth + instance->records * instance->record_width;
}

static inline bool instance_holds(const struct instance *instance, gridlab_cell cell) {
    return cell.row >= 0 && cell.row < instance->rows && cell.column >= 0 &&
           cell.column < instance->columns;
}

/* A cell's place in reading order, and back. */
static inline int32_t instance_index(const struct instance *instance, gridlab_cell cell) {
    return cell.row * instance->columns + cell.column;
}

static inline gridlab_cell instance_cell(const struct instance *instance, int32_t index) {
    return (gridlab_cell){index / instance->columns, index % instance->columns};
}

/* A cell's first number. */
static inline int32_t *instance_at(const struct instance *instance, int32_t row, int32_t column) {
    return &instance->values[(row * instance->columns + column) * instance->depth];
}

static inline int32_t *instance_record(const struct instance *instance, int32_t record) {
    return &instance->values[instance_cells(instance) * instance->depth +
                             record * instance->record_width];
}

/* Makes room for `size` values and the slack, and keeps those that are there. */
gridlab_status instance_reserve(struct instance *instance, int32_t size);
/* Gives it this size, with every value 0. Depth and record width stay as they are. */
gridlab_status instance_resize(struct instance *instance, int32_t rows, int32_t columns,
                               int32_t records);
/* Reuses the memory of `to`. */
gridlab_status instance_copy(struct instance *to, const struct instance *from);
bool instance_equal(const struct instance *a, const struct instance *b);
uint64_t instance_hash(const struct instance *instance);
void instance_free(struct instance *instance);

#endif
