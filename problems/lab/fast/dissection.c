/* The order is made from its end: cells are put back on an empty board, first those that keep every
 * piece under a small limit, then under larger and larger ones. */
#include "lab/fast/dissection.h"

#include "base/numbers.h"
#include "base/random.h"
#include <stdlib.h>

enum { FIRST_LIMIT = 4, SHUFFLE_WINDOW = 1 << 14 };

struct assembly {
    const struct lab_maze *maze;
    /* A union-find forest: a cell's parent, or minus its piece's weight, or 0 while it is out. */
    int32_t *links;
};

static int32_t find_root(int32_t *links, int32_t cell) {
    while (links[cell] > 0) {
        const int32_t parent = links[cell];
        if (links[parent] > 0) {
            links[cell] = links[parent];
        }
        cell = links[cell];
    }
    return cell;
}

/* Puts the cell back if its piece then weighs at most `limit`. Returns that weight either way. */
static int32_t put_back(const struct assembly *assembly, int32_t cell, int32_t limit) {
    int32_t *links = assembly->links;
    int32_t roots[LAB_SIDES];
    int32_t weight = assembly->maze->weights[cell], heaviest = cell;
    for (int32_t side = 0; side < LAB_SIDES; side++) {
        const int32_t root = find_root(links, cell + assembly->maze->steps[side]);
        bool repeated = false;
        for (int32_t earlier = 0; earlier < side; earlier++) {
            repeated |= roots[earlier] == root;
        }
        roots[side] = root;
        weight -= repeated ? 0 : links[root];
        heaviest = links[root] < links[heaviest] ? root : heaviest;
    }
    if (weight <= limit) {
        for (int32_t side = 0; side < LAB_SIDES; side++) {
            links[roots[side]] = links[roots[side]] ? heaviest : 0;
        }
        links[cell] = heaviest;
        links[heaviest] = -weight;
    }
    return weight;
}

/* In a random order, pieces that touch in many places tend to join first, which leaves the narrow
 * places for last. The window keeps the cells that are handled together close in memory. */
static bool list_cells(struct lab_dissection *dissection, const struct lab_maze *maze,
                       struct search *search) {
    struct random random = {0};
    struct lab_seed *seeds = dissection->seeds;
    int32_t count = 0;
    for (int32_t cell = 0; cell < maze->size; cell++) {
        if (maze->weights[cell] > 0) {
            const uint64_t choices = (uint64_t)(count % SHUFFLE_WINDOW) + 1;
            const int32_t other = count - (int32_t)((random_next(&random) >> 32) * choices >> 32);
            seeds[count++] = seeds[other];
            seeds[other].cell = cell;
        }
        if (lab_stops_at(search, cell)) {
            return false;
        }
    }
    dissection->count = count;
    return true;
}

bool lab_dissect(struct lab_dissection *dissection, const struct lab_maze *maze,
                 struct search *search) {
    dissection->seeds = ARENA_ARRAY(&search->arena, struct lab_seed, maze->total_weight);
    const struct arena_block *mark = search->arena.newest;
    const struct assembly assembly = {maze, ARENA_ARRAY(&search->arena, int32_t, maze->size)};
    if (search->arena.failed || !list_cells(dissection, maze, search)) {
        return false;
    }
    struct lab_seed *seeds = dissection->seeds;
    int32_t out = dissection->count;
    for (int32_t limit = FIRST_LIMIT; out > 0; limit *= 2) {
        for (int32_t i = out - 1; i >= 0; i--) {
            const int32_t cell = seeds[i].cell;
            const int32_t weight = put_back(&assembly, cell, limit);
            if (weight <= limit) {
                seeds[i] = seeds[--out];
                seeds[out] = (struct lab_seed){cell, weight};
            }
            if (lab_stops_at(search, i)) {
                return false;
            }
        }
    }
    arena_rewind(&search->arena, mark);
    return true;
}
