/* What the files of this folder give to the descriptor. */
#ifndef GRIDLAB_LAB3_LAB3_H
#define GRIDLAB_LAB3_LAB3_H

#include "contract/problem.h"

gridlab_status lab3_plain(const struct instance *instance, const struct rulebook *rules,
                          struct search *search, struct solution *solution);
gridlab_status lab3_replay(const struct instance *instance, const struct rulebook *rules,
                           const struct witness *witness, struct search *search,
                           struct trace *trace, struct replay *replay);
gridlab_status lab3_random(struct recipe *recipe, struct instance *instance);

#endif
