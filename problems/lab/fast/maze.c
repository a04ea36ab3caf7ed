#include "lab/fast/maze.h"

static void expose_neighbours(struct lab_maze *maze, int32_t virus) {
    for (int32_t side = 0; side < LAB_SIDES; side++) {
        uint8_t *state = &maze->states[virus + maze->steps[side]];
        if (*state == LAB_OPEN) {
            *state = LAB_EXPOSED;
            maze->exposed_count++;
        }
    }
}

static void copy_row(struct lab_maze *maze, const struct lab_tiles *tiles, int32_t row) {
    const int32_t first = lab_maze_cell(maze, (gridlab_cell){row, 0});
    for (int32_t column = 0; column < tiles->columns; column++) {
        const gridlab_cell place = {row, column};
        const struct lab_tile *tile = lab_tile_at(tiles, place);
        const bool at_risk = tile->infected & tile->empty & lab_tile_bit(place);
        const bool virus = tile->viruses & lab_tile_bit(place);
        maze->states[first + column] = (uint8_t)(at_risk * LAB_OPEN + virus * LAB_INFECTED);
        maze->weights[first + column] = at_risk;
    }
}

/* The only neighbour of an open cell, or 0 if it has several. */
static int32_t only_way_out(const struct lab_maze *maze, int32_t cell) {
    int32_t ways = 0, way = 0;
    for (int32_t side = 0; side < LAB_SIDES; side++) {
        const int32_t next = cell + maze->steps[side];
        const bool passable = maze->states[next] != LAB_SOLID;
        ways += passable;
        way += passable * next;
    }
    return ((ways == 1) & (maze->states[cell] == LAB_OPEN)) ? way : 0;
}

/* Dead end: a wall in it would save more at its mouth, so it just shares the fate of the mouth.
 * Returns the mouth, or 0 if the cell is no dead end. */
static int32_t fold_dead_end(struct lab_maze *maze, int32_t cell) {
    const int32_t mouth = only_way_out(maze, cell);
    if (mouth) {
        maze->weights[mouth] += maze->weights[cell];
        maze->weights[cell] = 0;
        maze->states[cell] = LAB_SOLID;
    }
    return mouth;
}

bool lab_maze_build(struct lab_maze *maze, const struct lab_tiles *tiles) {
    struct search *search = tiles->search;
    const int32_t stride = tiles->columns + 1;
    *maze = (struct lab_maze){.tiles = tiles,
                              .stride = stride,
                              .size = stride * (tiles->rows + 2) + 1,
                              .steps = {-stride, 1, stride, -1, 0},
                              .total_weight = tiles->empty_count - tiles->clean_count};
    maze->states = ARENA_ARRAY(&search->arena, uint8_t, maze->size);
    maze->weights = ARENA_ARRAY(&search->arena, int32_t, maze->size);
    if (search->arena.failed) {
        return false;
    }
    for (int32_t row = 0; row < tiles->rows; row++) {
        copy_row(maze, tiles, row);
        if (row % BITBOARD_SIDE == BITBOARD_SIDE - 1 && search_should_stop(search)) {
            return false;
        }
    }
    for (int32_t cell = 0; cell < maze->size; cell++) {
        if (maze->states[cell] == LAB_INFECTED) {
            expose_neighbours(maze, cell);
        }
        if (lab_stops_at(search, cell)) {
            return false;
        }
    }
    for (int32_t start = stride, round = 0; start < maze->size - stride; start++) {
        for (int32_t cell = start; cell; cell = fold_dead_end(maze, cell)) {
            if (lab_stops_at(search, round++)) {
                return false;
            }
        }
    }
    return true;
}
