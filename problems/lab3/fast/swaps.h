/* A local search for a cover. It finds most of those that exist, and proves nothing. */
#ifndef GRIDLAB_LAB3_SWAPS_H
#define GRIDLAB_LAB3_SWAPS_H

#include "contract/search.h"
#include "lab3/fast/cover.h"

/* Swaps columns in and out of `chosen`, which ends as a cover or nearly one. No row is empty. */
enum cover_verdict cover_by_swaps(const struct cover *cover, int32_t *chosen, int32_t size,
                                  int64_t swaps, struct search *search);

#endif
