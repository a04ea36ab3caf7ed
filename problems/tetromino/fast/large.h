/* Any size of piece and any values: find the roots (roots.h), then search round each (branch.h). */
#ifndef GRIDLAB_TETROMINO_LARGE_H
#define GRIDLAB_TETROMINO_LARGE_H

#include "contract/instance.h"
#include "contract/search.h"
#include "contract/solution.h"

/* The board has at least as many cells as the piece. */
gridlab_status tetromino_search(const struct instance *instance, struct search *search,
                                struct solution *solution);

#endif
