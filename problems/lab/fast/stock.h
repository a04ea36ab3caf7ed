/* Clusters that may be part of a better plan, kept until they are packed. A *cluster* is a
 * connected set of saved cells: clean rooms, joined where they share a wall, with their walls. */
#ifndef GRIDLAB_LAB_FAST_STOCK_H
#define GRIDLAB_LAB_FAST_STOCK_H

#include "lab/fast/maze.h"

struct lab_wall {
    uint32_t cell : 28;
    uint32_t clean_sides : LAB_SIDES; /* a bit for each of the maze's steps */
};

struct lab_cluster {
    int32_t task; /* gives an order that is the same on any number of threads */
    int32_t saved;
    int32_t first_wall, wall_count;
};

/* Zero-initialise it and set the limit. */
struct lab_stock {
    struct lab_cluster *clusters;
    struct lab_wall *walls;
    int32_t count, wall_count;
    int32_t capacity, wall_capacity;
    int32_t wall_limit;
};

/* Copies the cluster with its walls, which start at `walls`. False for want of memory. */
bool lab_stock_add(struct lab_stock *stock, struct lab_cluster cluster,
                   const struct lab_wall *walls);
/* Keeps the clusters that save more than `floors[their wall count]`, in their order. */
void lab_stock_sift(struct lab_stock *stock, const int32_t *floors);
void lab_stock_clear(struct lab_stock *stock);
void lab_stock_free(struct lab_stock *stock);

#endif
