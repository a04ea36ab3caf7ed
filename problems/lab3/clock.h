/* The wrong ways to read the time off a finished spread. */
#ifndef GRIDLAB_LAB3_CLOCK_H
#define GRIDLAB_LAB3_CLOCK_H

#include "lab3/rules.h"

/* What a program makes of the latest arrival that it waits for. A right one leaves it as it is. */
int32_t lab3_misread_clock(const struct outbreak *outbreak, int32_t latest);

#endif
