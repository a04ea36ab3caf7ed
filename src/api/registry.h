/* The problems. The build makes this list from the folders under problems/. */
#ifndef GRIDLAB_API_REGISTRY_H
#define GRIDLAB_API_REGISTRY_H

#include "contract/problem.h"

/* Ends with NULL. */
extern const gridlab_problem *const problem_registry[];

#endif
