/* The Lagrangian bound on the size of a cover.
 *
 * Give each row a price of 0 or more, and call the sum over a column's rows its load. A cover pays
 * every price at least once, so its size is at least the sum of the prices plus, for each of its
 * columns, one minus the load. That holds for any prices; good ones only make it tighter. */
#ifndef GRIDLAB_LAB3_PRICES_H
#define GRIDLAB_LAB3_PRICES_H

#include "lab3/fast/residue.h"

/* The bound from the loaded residue's prices, in units of LEVEL_ONE. Sets the bench's loads. */
int64_t prices_measure(struct bench *bench);

/* What a column adds to the bound: nothing unless it is overloaded. */
static inline int64_t prices_column_term(int64_t load) {
    return load > LEVEL_ONE ? LEVEL_ONE - load : 0;
}

/* Priced out: takes or drops each column for which the opposite lifts the bound past the budget. */
void prices_fix_columns(struct bench *bench, int64_t bound);

#endif
