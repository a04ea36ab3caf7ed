#include "lab/fast/dual.h"

#include "base/numbers.h"

#include <stdlib.h>

/* While the forest grows, `wallable` holds the side by which a cell was reached, plus one. */
enum { UNREACHED = 0, ON_BASE_LINE = LAB_SIDES + 1 };

/* Near a virus the first seeds of the line have short paths to find. */
static gridlab_cell choose_base(const struct lab_tiles *tiles) {
    gridlab_cell base = {-tiles->rows, 0};
    for (int32_t index = 0; index < tiles->count; index++) {
        if (tiles->tiles[index].viruses) {
            const gridlab_cell virus = lab_tile_place(tiles, index, tiles->tiles[index].viruses);
            if (abs(2 * virus.row - tiles->rows) < abs(2 * base.row - tiles->rows)) {
                base = virus;
            }
        }
    }
    return base;
}

/* Lists the cells that the base line reaches, nearest first. Returns how many, or -1 if stopped. */
static int32_t grow_forest(const struct lab_dual *dual, int32_t *order, struct search *search) {
    const struct lab_maze *maze = dual->maze;
    uint8_t *reached = dual->wallable;
    const int32_t line = lab_maze_cell(maze, (gridlab_cell){dual->base.row, 0});
    int32_t count = 0;
    for (int32_t cell = line; cell < line + maze->tiles->columns; cell++) {
        if (maze->states[cell] != LAB_SOLID) {
            reached[cell] = ON_BASE_LINE;
            order[count++] = cell;
        }
    }
    for (int32_t head = 0; head < count; head++) {
        const int32_t cell = order[head];
        for (int32_t side = 0; side < LAB_SIDES; side++) {
            const int32_t next = cell + maze->steps[side];
            const bool fresh = (maze->states[next] != LAB_SOLID) & (reached[next] == UNREACHED);
            reached[next] |= (uint8_t)(fresh * (side + 1));
            order[count] = next;
            count += fresh;
        }
        if (lab_stops_at(search, head)) {
            return -1;
        }
    }
    return count;
}

static bool send_weights(const struct lab_dual *dual, struct search *search) {
    const struct lab_maze *maze = dual->maze;
    const struct arena_block *mark = search->arena.newest;
    int32_t *order = ARENA_ARRAY(&search->arena, int32_t, maze->size);
    const int32_t count = order ? grow_forest(dual, order, search) : -1;
    for (int32_t i = count - 1; i >= 0 && dual->wallable[order[i]] != ON_BASE_LINE; i--) {
        const int32_t cell = order[i], side = dual->wallable[cell] - 1;
        const int32_t parent = cell - maze->steps[side];
        /* `next` is free until the corners are joined, and gathers the weight of the children. */
        const int32_t weight = maze->weights[cell] + dual->corners[cell].next;
        dual->corners[parent].next += weight;
        struct lab_corner *owner = &dual->corners[min32(cell, parent)];
        *(side % 2 ? &owner->east : &owner->south) = cell < parent ? weight : -weight;
        if (lab_stops_at(search, i)) {
            return false;
        }
    }
    arena_rewind(&search->arena, mark);
    return count >= 0;
}

/* Until the nodes are named, `node` is a corner's parent in a union-find forest, never a later
 * corner, and a root's `next` is its size. */
static int32_t find_root(struct lab_corner *corners, int32_t corner) {
    while (corners[corner].node != corner) {
        corner = corners[corner].node = corners[corners[corner].node].node;
    }
    return corner;
}

static void join(struct lab_corner *corners, int32_t a, int32_t b) {
    a = find_root(corners, a);
    b = find_root(corners, b);
    if (a != b) {
        corners[max32(a, b)].node = min32(a, b);
        corners[min32(a, b)].next += corners[max32(a, b)].next;
    }
}

/* Joins the top corners of a row's cells to their left and upper neighbours, along the sides of
 * solid cells. The base line cuts old walls in two, whose size is then unknown. */
static void join_corners(const struct lab_dual *dual, int32_t row) {
    const struct lab_maze *maze = dual->maze;
    const int32_t stride = maze->stride, first = lab_maze_cell(maze, (gridlab_cell){row, 0});
    const bool below_base = row == dual->base.row + 1;
    const int32_t size = below_base || row == dual->base.row ? LAB_CLASS_LARGE : 1;
    for (int32_t corner = first; corner < first + stride; corner++) {
        dual->corners[corner].node = corner;
        dual->corners[corner].next = size;
        const uint8_t *below = &maze->states[corner], *above = below - stride;
        if (corner > first && (above[-1] == LAB_SOLID || below[-1] == LAB_SOLID)) {
            join(dual->corners, corner, corner - 1);
        }
        if (row > 0 && !below_base && (above[-1] == LAB_SOLID || above[0] == LAB_SOLID)) {
            join(dual->corners, corner, corner - stride);
        }
    }
}

static void point_at_roots(const struct lab_dual *dual, int32_t row) {
    const int32_t first = lab_maze_cell(dual->maze, (gridlab_cell){row, 0});
    for (int32_t corner = first; corner < first + dual->maze->stride; corner++) {
        dual->corners[corner].node = dual->corners[dual->corners[corner].node].node;
    }
}

/* By the rule of two infected sides, a wall needs those and something to save. */
static bool is_wallable(const struct lab_dual *dual, int32_t cell) {
    const struct lab_maze *maze = dual->maze;
    int32_t sides = maze->weights[cell] > 1;
    for (int32_t side = 0; side < LAB_SIDES; side++) {
        sides += maze->states[cell + maze->steps[side]] != LAB_SOLID;
    }
    return (dual->wallable[cell] != UNREACHED) & (dual->wallable[cell] != ON_BASE_LINE) &
           ((maze->states[cell] == LAB_EXPOSED) |
            ((maze->states[cell] == LAB_OPEN) & (sides >= 3)));
}

/* Also ranks as large the nodes around a wall that would save more than its own cell. */
static void find_wallable(const struct lab_dual *dual, int32_t row) {
    const struct lab_maze *maze = dual->maze;
    const int32_t first = lab_maze_cell(maze, (gridlab_cell){row, 0});
    for (int32_t cell = first; cell < first + maze->tiles->columns; cell++) {
        dual->wallable[cell] = is_wallable(dual, cell);
        int32_t weight = maze->weights[cell];
        for (int32_t side = 0; side < LAB_SIDES; side++) {
            weight += lab_pocket(dual, cell, side);
        }
        for (int32_t which = 0; weight > 1 && dual->wallable[cell] && which < LAB_SIDES; which++) {
            const int32_t root = dual->corners[lab_corner_of(dual, cell, which)].node;
            dual->corners[root].next = max32(dual->corners[root].next, LAB_CLASS_LARGE);
        }
    }
}

static int32_t size_class(int32_t corners) {
    const int32_t doublings = 31 - __builtin_clz((uint32_t)corners);
    return corners < LAB_CLASS_LARGE ? corners : LAB_CLASS_LARGE + doublings;
}

static void name_nodes(struct lab_dual *dual, int32_t row) {
    const int32_t stride = dual->maze->stride;
    const int32_t first = lab_maze_cell(dual->maze, (gridlab_cell){row, 0});
    for (int32_t corner = first; corner < first + stride; corner++) {
        struct lab_corner *at = &dual->corners[corner], *root = &dual->corners[at->node];
        const uint8_t *below = &dual->wallable[corner], *above = below - stride;
        if (at == root) {
            at->node |= size_class(at->next) << LAB_CLASS_SHIFT;
            dual->nodes[dual->node_count] = at->node;
            dual->node_count += at->next > 1;
            at->next = 0;
        } else {
            at->node = root->node;
            if (above[-1] | above[0] | below[-1] | below[0]) {
                at->next = root->next;
                root->next = corner;
            }
        }
    }
}

bool lab_dual_build(struct lab_dual *dual, const struct lab_maze *maze, struct search *search) {
    *dual = (struct lab_dual){.maze = maze, .base = choose_base(maze->tiles)};
    dual->corners = ARENA_ARRAY(&search->arena, struct lab_corner, maze->size);
    dual->wallable = ARENA_ARRAY(&search->arena, uint8_t, maze->size);
    dual->nodes = ARENA_ARRAY(&search->arena, int32_t, maze->size);
    if (search->arena.failed || !send_weights(dual, search)) {
        return false;
    }
    const int32_t rows = maze->tiles->rows;
    for (int32_t row = 0; row <= rows && !search_should_stop(search); row++) {
        join_corners(dual, row);
    }
    for (int32_t row = 0; row <= rows && !search_should_stop(search); row++) {
        point_at_roots(dual, row);
    }
    for (int32_t row = 0; row < rows && !search_should_stop(search); row++) {
        find_wallable(dual, row);
    }
    for (int32_t row = 0; row <= rows && !search_should_stop(search); row++) {
        name_nodes(dual, row);
    }
    return !search_should_stop(search);
}
