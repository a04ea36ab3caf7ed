/* The ends of rows inside one line, as in "[[1, 2], [3, 4]]" or "1 2; 3 4". */
#ifndef GRIDLAB_READER_DIVISION_H
#define GRIDLAB_READER_DIVISION_H

#include "reader/tokens.h"

struct division {
    bool has_rows; /* some gaps are firmer than others, and end rows */
    bool has_bracketed_cells;
    int32_t within_row; /* the firmness of the gaps that do not */
};

/* Looks at the run's first `count` numbers, of which `depth` make a cell. */
struct division division_find(struct span run, int32_t count, int32_t depth);
/* How many numbers the run's first row has. */
int32_t division_row_length(struct division division, struct span run);

#endif
