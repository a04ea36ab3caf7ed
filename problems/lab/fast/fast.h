/* The tuned solver. A board of the judge's size is peeled as one word (peeling.h); any other is
 * searched for clusters, one budget of walls after another (budgets.h). */
#ifndef GRIDLAB_LAB_FAST_FAST_H
#define GRIDLAB_LAB_FAST_FAST_H

#include "contract/instance.h"
#include "contract/search.h"
#include "contract/solution.h"

gridlab_status lab_fast(const struct instance *instance, struct search *search,
                        struct solution *solution);

#endif
