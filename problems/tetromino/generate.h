/* The tetromino's families of boards. */
#ifndef GRIDLAB_TETROMINO_GENERATE_H
#define GRIDLAB_TETROMINO_GENERATE_H

#include "contract/family.h"

enum { TETROMINO_FAMILIES = 10 };

extern const struct family tetromino_families[TETROMINO_FAMILIES];

#endif
