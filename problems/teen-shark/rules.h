/* The rules of the teenage shark problem, right and wrong. */
#ifndef GRIDLAB_TEEN_SHARK_RULES_H
#define GRIDLAB_TEEN_SHARK_RULES_H

#include "contract/problem.h"

enum { SEA_SIDE_MAX = 12, FISH_MAX = SEA_SIDE_MAX * SEA_SIDE_MAX, HEADINGS = 8 };

gridlab_status shark_plain(const struct instance *board, const struct rulebook *rules,
                           struct search *search, struct solution *solution);
gridlab_status shark_replay(const struct instance *board, const struct rulebook *rules,
                            const struct witness *witness, struct search *search,
                            struct trace *trace, struct replay *replay);
gridlab_status shark_random(struct recipe *recipe, struct instance *board);

#endif
