/* For budgets that can shut every virus in. A plan that leaves n cells infected keeps the infection
 * within n steps of a virus, so once there is one, only the viruses' surroundings are searched. */
#ifndef GRIDLAB_LAB_FAST_QUARANTINE_H
#define GRIDLAB_LAB_FAST_QUARANTINE_H

#include "lab/fast/result.h"

/* Improves the result, and proves it optimal if the viruses can be shut in closely enough. There
 * must be fewer walls than exposed cells. False for want of memory. */
bool lab_quarantine(const struct lab_maze *maze, struct lab_result *result);

#endif
