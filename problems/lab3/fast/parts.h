/* The parts of a residue that share no row and no column. */
#ifndef GRIDLAB_LAB3_PARTS_H
#define GRIDLAB_LAB3_PARTS_H

#include "lab3/fast/residue.h"

/* Drops the smallest part of the loaded residue. False, with nothing dropped, if it is the only
 * one. */
bool parts_drop_smallest(struct bench *bench);
/* A new residue of what is dropped, or NULL. Also gives its share of the bound. */
struct residue *parts_copy_dropped(const struct bench *bench, int64_t *bound);

#endif
