/* Plays the turns, and tells their story. */
#ifndef GRIDLAB_DISKS_REPLAY_H
#define GRIDLAB_DISKS_REPLAY_H

#include "contract/problem.h"

enum disks_look { LOOK_NUMBER, LOOK_ERASED, LOOK_MATCHED };

gridlab_status disks_replay(const struct instance *input, const struct rulebook *rules,
                            const struct witness *witness, struct search *search,
                            struct trace *trace, struct replay *replay);

#endif
