/* The mistakes that people make in this problem, and the variants of each. */
#ifndef GRIDLAB_DISKS_MISTAKES_H
#define GRIDLAB_DISKS_MISTAKES_H

#include "contract/mistake.h"

enum disks_mistake {
    MULTIPLES_DOUBLED,
    INTEGER_MEAN,
    RING_NOT_CLOSED,
    ERASED_WHILE_SCANNING,
    ONE_RING_TURNED,
    RINGS_FROM_ZERO,
    TURNS_WRONG_WAY,
    OUTER_TOUCHES_INNER,
    BLANKS_MATCH,
    ALWAYS_ADJUSTS,
    MEAN_COUNTS_BLANKS,
    BLANKS_ADJUSTED,
    ADJUSTED_TWICE,
    DISKS_MISTAKES,
};

/* Of two places that a wrong program joins or parts, which ones look at the other. */
enum { NEITHER_END_LOOKS, ONLY_FIRST_LOOKS, ONLY_LAST_LOOKS, NOT_CLOSED_VARIANTS };
enum { BOTH_RINGS_LOOK, ONLY_INNER_LOOKS, TOUCHES_VARIANTS };

/* How a program that erases as it goes scans the board. */
struct hasty_scan {
    /* The neighbours in the order looked at: Next, Previous, Outer, Inner. A second string is a
     * second pass over the whole board. */
    char passes[2][5];
    enum { ERASES_FIRST_PAIR, ERASES_ALL_NEIGHBOURS, ERASES_ITSELF } erases;
};

enum { HASTY_SCANS = 14 };

extern const struct hasty_scan disks_hasty_scans[HASTY_SCANS];
extern const struct mistake disks_mistakes[DISKS_MISTAKES];

#endif
