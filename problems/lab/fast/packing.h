/* Chooses clusters that do not overlap, to save the most within a budget. */
#ifndef GRIDLAB_LAB_FAST_PACKING_H
#define GRIDLAB_LAB_FAST_PACKING_H

#include "lab/fast/separators.h"

/* Replaces `best` if some of the clusters together save more. False for want of memory. */
bool lab_pack(const struct lab_stock *stock, const struct lab_contest *contest,
              struct lab_flow *flow, struct lab_plan *best);

#endif
