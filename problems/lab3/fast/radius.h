/* Large boards: a search on the time, with a set cover over the cells that have proved hard. */
#ifndef GRIDLAB_LAB3_RADIUS_H
#define GRIDLAB_LAB3_RADIUS_H

#include "contract/instance.h"
#include "contract/search.h"
#include "contract/solution.h"

gridlab_status lab3_solve_by_radius(const struct instance *instance, bool spots_must_be_filled,
                                    struct search *search, struct solution *solution);

#endif
