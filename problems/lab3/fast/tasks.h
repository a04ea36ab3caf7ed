/* The exact search for a cover on several threads. */
#ifndef GRIDLAB_LAB3_TASKS_H
#define GRIDLAB_LAB3_TASKS_H

#include "lab3/fast/residue.h"

/* Forks breadth first until there are tasks for all, then searches each to its end. On COVER_FOUND
 * the residue's taken columns are the cover. */
enum cover_verdict cover_in_tasks(struct bench *bench, struct residue *residue);

#endif
