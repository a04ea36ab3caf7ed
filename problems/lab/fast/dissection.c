/* The order is made from its end: cells are put back on an empty board, first those that keep every
 * piece under a small limit, then under larger and larger ones. */
#include "lab/fast/dissection.h"

#include "base/random.h"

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
static bool shuffle(struct lab_seed *seeds, int32_t count, struct search *search) {
    struct random random = {0};
    for (int32_t i = 0; i < count; i++) {
        const int32_t other = i - random_between(&random, 0, i % SHUFFLE_WINDOW);
        const struct lab_seed seed = seeds[i];
        seeds[i] = seeds[other];
        seeds[other] = seed;
        if (lab_stops_at(search, i)) {
            return false;
        }
    }
    return true;
}

bool lab_dissect(const struct lab_seeds *list, const struct lab_maze *maze, struct search *search) {
    struct lab_seed *seeds = list->seeds + list->skipped;
    int32_t out = list->count - list->skipped;
    const struct arena_block *mark = search->arena.newest;
    const struct assembly assembly = {maze, ARENA_ARRAY(&search->arena, int32_t, maze->size)};
    if (search->arena.failed || !shuffle(seeds, out, search)) {
        return false;
    }
    for (int32_t limit = FIRST_LIMIT; out > 0; limit += limit / 2) {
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

bool lab_dissect_maze(struct lab_seeds *list, const struct lab_maze *maze, struct search *search) {
    *list = (struct lab_seeds){.seeds = ARENA_ARRAY(&search->arena, struct lab_seed, maze->size)};
    if (!list->seeds) {
        return false;
    }
    for (int32_t cell = 0; cell < maze->size; cell++) {
        if (maze->weights[cell] > 0) {
            list->seeds[list->count++].cell = cell;
        }
        if (lab_stops_at(search, cell)) {
            return false;
        }
    }
    return lab_dissect(list, maze, search);
}
