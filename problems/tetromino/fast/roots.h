/* The first stage: the few cells of the board of which every heavy enough piece has one. */
#ifndef GRIDLAB_TETROMINO_ROOTS_H
#define GRIDLAB_TETROMINO_ROOTS_H

#include "contract/instance.h"
#include "contract/search.h"
#include "tetromino/fast/moat.h"

struct root {
    int64_t gain;
    gridlab_cell cell;
};

/* A weight is a value times the size of a piece, so a piece sums to more than `level` just when
 * its gains add up to more than zero. It then has a cell whose gain outlasts its moats: a root. */
struct roots {
    const struct instance *instance;
    struct moats moats;
    int64_t level;
    struct root *at; /* the largest gain first, then in reading order */
    int32_t count;
};

bool roots_open(struct roots *roots, const struct instance *instance, struct arena *arena);
/* False if the search was stopped, which leaves the roots useless. */
bool roots_find(struct roots *roots, int64_t level, struct search *search);

/* No piece above the level that lacks the roots before `first` sums to more than this. */
int64_t roots_bound(const struct roots *roots, int32_t first);
/* Whether the cell is one of the roots before this one. */
bool roots_precede(const struct roots *roots, gridlab_cell cell, int32_t root);

#endif
