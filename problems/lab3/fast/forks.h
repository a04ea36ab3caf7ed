/* What to branch on. A cover has one of a set of columns or it has none; the set is the columns
 * that two rows share. Viruses close together stand in for each other, so ruling out a single one
 * would hardly lift the bound. */
#ifndef GRIDLAB_LAB3_FORKS_H
#define GRIDLAB_LAB3_FORKS_H

#include "lab3/fast/residue.h"

enum { FORKS_MAX = 8, FORK_OF_ONE_COLUMN = -1 };

enum fork_side { SIDE_WITHOUT, SIDE_WITH, FORK_SIDES };

struct fork {
    int32_t row, partner;       /* FORK_OF_ONE_COLUMN where no two rows will do */
    struct column_set columns;  /* as the bench numbers them */
    int32_t bounds[FORK_SIDES]; /* proven, in units of LEVEL_ONE */
};

struct forks {
    int32_t count;
    struct fork at[FORKS_MAX];
};

/* At least one fork of the loaded residue, which is reduced. No two share a column. */
void forks_choose(struct bench *bench, struct forks *forks);
/* Narrows the residue to one side. Sweep the bench afterwards. */
void fork_follow(struct bench *bench, const struct fork *fork, enum fork_side side);

#endif
