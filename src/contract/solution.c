#include "contract/solution.h"

static bool comes_before(gridlab_cell a, gridlab_cell b) {
    return a.row != b.row ? a.row < b.row : a.column < b.column;
}

/* By insertion: most witnesses have a handful of cells, where qsort costs more than the solve. */
void witness_sort(struct witness *witness) {
    for (int32_t next = 1; next < witness->length; next++) {
        const gridlab_cell cell = witness->cells[next];
        int32_t at = next;
        for (; at > 0 && comes_before(cell, witness->cells[at - 1]); at--) {
            witness->cells[at] = witness->cells[at - 1];
        }
        witness->cells[at] = cell;
    }
}
