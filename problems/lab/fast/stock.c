#include "lab/fast/stock.h"

#include <stdlib.h>
#include <string.h>

/* The array with room for `needed` items, or NULL, in which case it is as it was. */
static void *with_room(void *items, size_t item_size, int32_t needed, int32_t *capacity) {
    if (needed <= *capacity) {
        return items;
    }
    void *grown = realloc(items, 2 * (size_t)needed * item_size);
    *capacity = grown ? 2 * needed : *capacity;
    return grown;
}

bool lab_stock_add(struct lab_stock *stock, struct lab_cluster cluster,
                   const struct lab_wall *walls) {
    const int32_t wall_count = stock->wall_count + cluster.wall_count;
    if (wall_count > stock->wall_limit) {
        return false;
    }
    struct lab_cluster *clusters =
        with_room(stock->clusters, sizeof *clusters, stock->count + 1, &stock->capacity);
    if (!clusters) {
        return false;
    }
    stock->clusters = clusters;
    struct lab_wall *pool =
        with_room(stock->walls, sizeof *pool, wall_count, &stock->wall_capacity);
    if (!pool) {
        return false;
    }
    stock->walls = pool;
    cluster.first_wall = stock->wall_count;
    memcpy(&pool[cluster.first_wall], walls, (size_t)cluster.wall_count * sizeof *pool);
    clusters[stock->count++] = cluster;
    stock->wall_count = wall_count;
    return true;
}

void lab_stock_sift(struct lab_stock *stock, const int32_t *floors) {
    const int32_t old_count = stock->count;
    lab_stock_clear(stock);
    for (int32_t i = 0; i < old_count; i++) {
        struct lab_cluster cluster = stock->clusters[i];
        if (cluster.saved > floors[cluster.wall_count]) {
            memmove(&stock->walls[stock->wall_count], &stock->walls[cluster.first_wall],
                    (size_t)cluster.wall_count * sizeof *stock->walls);
            cluster.first_wall = stock->wall_count;
            stock->wall_count += cluster.wall_count;
            stock->clusters[stock->count++] = cluster;
        }
    }
}

void lab_stock_clear(struct lab_stock *stock) {
    stock->count = stock->wall_count = 0;
}

void lab_stock_free(struct lab_stock *stock) {
    free(stock->clusters);
    free(stock->walls);
}
