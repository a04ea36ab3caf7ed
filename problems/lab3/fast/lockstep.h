/* The judge's sizes: every virus spreads alone, and the choices of viruses are struck out. */
#ifndef GRIDLAB_LAB3_LOCKSTEP_H
#define GRIDLAB_LAB3_LOCKSTEP_H

#include "contract/solution.h"
#include "lab3/fast/checkerboard.h"

void lab3_solve_in_lockstep(const struct checkerboard *board, int32_t active, enum cpu_level cpu,
                            struct solution *solution);

#endif
