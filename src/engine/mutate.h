/* Boards near a given one, to learn how far a failure reaches. */
#ifndef GRIDLAB_ENGINE_MUTATE_H
#define GRIDLAB_ENGINE_MUTATE_H

#include "contract/problem.h"

/* Makes `to` from `from` by a few random changes. It may break the judge's limits. */
gridlab_status mutate_board(const gridlab_problem *problem, const struct instance *from,
                            struct random *random, struct instance *to);

#endif
