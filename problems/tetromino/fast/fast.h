/* The tuned solver: the heaviest K connected cells, where K is the instance's option. */
#ifndef GRIDLAB_TETROMINO_FAST_H
#define GRIDLAB_TETROMINO_FAST_H

#include "contract/instance.h"
#include "contract/search.h"
#include "contract/solution.h"

gridlab_status tetromino_fast(const struct instance *instance, struct search *search,
                              struct solution *solution);

#endif
