/* The shark's families of boards. */
#ifndef GRIDLAB_TEEN_SHARK_GENERATE_H
#define GRIDLAB_TEEN_SHARK_GENERATE_H

#include "contract/family.h"

enum { SHARK_FAMILIES = 8 };

extern const struct family shark_families[SHARK_FAMILIES];

/* Gives a cell this fish's number, and that fish the cell's old number. */
void shark_put_fish(struct instance *board, int32_t fish, int32_t cell);

#endif
