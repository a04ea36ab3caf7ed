/* Reductions that keep the size of the smallest cover. */
#ifndef GRIDLAB_LAB3_DOMINANCE_H
#define GRIDLAB_LAB3_DOMINANCE_H

#include "lab3/fast/residue.h"

/* Reduces the residue until no rule applies, and leaves it loaded. False if it has no cover within
 * its budget. */
bool cover_reduce(struct bench *bench, struct residue *residue);

#endif
