/* The closed walks of the dual that pass through one node and through none of a higher rank,
 * weighed by dynamic programming. A walk may enclose a virus or wind twice, so this gives only
 * bounds. */
#ifndef GRIDLAB_LAB_FAST_LOOPS_H
#define GRIDLAB_LAB_FAST_LOOPS_H

#include "lab/fast/dual.h"
#include "lab/fast/flow.h"

/* A wallable cell, and the places in the ball of the nodes at its corners. */
struct lab_crossing {
    int32_t cell;
    int32_t ends[LAB_SIDES];
};

/* One thread's copy of the dual around a node, as far as a closed walk of `length` steps can go. */
struct lab_ball {
    const struct lab_dual *dual;
    struct lab_flow *flow; /* polls the search */
    int32_t *places;       /* by a node's first corner; borrowed from the flow */
    int32_t capacity;      /* in crossings and in nodes */
    int32_t length;
    int32_t *nodes; /* nearest first; place 0 stands for every node too high or too far */
    int32_t node_count;
    struct lab_crossing *crossings;
    int32_t crossing_count;
    int32_t crossings_within[LAB_WALLS_MAX / 2]; /* so many touch a node at most that far away */
    int32_t *table;
};

/* A weight for each length of walk, from 1. */
struct lab_by_length {
    int32_t weights[LAB_WALLS_MAX + 1];
};

/* The weight of a walk that does not exist; adding a real walk's to it leaves it negative. */
enum { LAB_NO_WALK = INT32_MIN / 2 };

/* Sets the arena's `failed` for want of memory. */
void lab_ball_open(struct lab_ball *ball, const struct lab_dual *dual, struct lab_flow *flow);
/* False if the ball is too large to hold, or the search was stopped. */
bool lab_ball_gather(struct lab_ball *ball, int32_t node, int32_t length);
/* The most that a closed walk of each length encloses, from `heaviest[0]` for one step. */
void lab_ball_weigh(const struct lab_ball *ball, int32_t *heaviest);
/* Sets, in the words of the maze's tiles, the bits of the walls on every closed walk that encloses
 * more than the floor of its length. False if the ball is too large for that. */
bool lab_ball_mark(const struct lab_ball *ball, const struct lab_by_length *floors,
                   _Atomic uint64_t *marks);

#endif
