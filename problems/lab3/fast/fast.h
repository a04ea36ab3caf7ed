/* The tuned solver of lab3, which lab2 shares. */
#ifndef GRIDLAB_LAB3_FAST_H
#define GRIDLAB_LAB3_FAST_H

#include "contract/instance.h"
#include "contract/search.h"
#include "contract/solution.h"

gridlab_status lab3_fast(const struct instance *instance, struct search *search,
                         struct solution *solution);

/* With `spots_must_be_filled`, a virus cell that is not chosen counts as an empty cell. */
gridlab_status lab3_fill_fast(const struct instance *instance, bool spots_must_be_filled,
                              struct search *search, struct solution *solution);

#endif
