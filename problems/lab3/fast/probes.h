/* Better prices, and from them bounds, for both sides of several forks at once. */
#ifndef GRIDLAB_LAB3_PROBES_H
#define GRIDLAB_LAB3_PROBES_H

#include "lab3/fast/forks.h"

/* Gives the bench the room to probe, from its arena. */
bool probes_create(struct bench *bench);
/* Sets the forks' bounds, starting from the loaded residue's levels. Past the last fork, the side
 * without is the residue as it stands. */
void probes_run(struct bench *bench, struct forks *forks, int32_t rounds);
/* Gives the bench's residue the levels that one probe ended with. */
void probes_adopt(struct bench *bench, const struct forks *forks, int32_t fork,
                  enum fork_side side);

#endif
