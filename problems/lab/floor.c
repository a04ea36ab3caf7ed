#include "lab/floor.h"

#include <string.h>

struct floor floor_lay(const struct instance *instance, struct search *search) {
    const int32_t width = instance->columns + 2;
    struct floor floor = {
        .rows = instance->rows,
        .columns = instance->columns,
        .width = width,
        .size = (instance->rows + 2) * width,
        .step = {-width, width, -1, 1, -width - 1, -width + 1, width - 1, width + 1},
        .search = search,
    };
    floor.cells = ARENA_ARRAY(&search->arena, uint8_t, floor.size);
    if (!floor.cells) {
        return (struct floor){.search = search};
    }
    memset(floor.cells, WALL, (size_t)floor.size);
    for (int32_t row = 0; row < floor.rows; row++) {
        const int32_t *values = instance_at(instance, row, 0);
        uint8_t *cells = &floor.cells[floor_place(&floor, (gridlab_cell){row, 0})];
        for (int32_t column = 0; column < floor.columns; column++) {
            cells[column] = (uint8_t)values[column];
        }
    }
    return floor;
}

struct places floor_list(const struct floor *floor, int32_t kind, int32_t other_kind) {
    const uint8_t *cells = floor->cells;
    int32_t total = 0;
    for (int32_t place = 0; place < floor->size; place++) {
        total += cells[place] == kind || cells[place] == other_kind;
    }
    struct places list = {.at = ARENA_ARRAY(&floor->search->arena, int32_t, total + 1)};
    for (int32_t place = 0; list.at && list.count < total; place++) {
        list.at[list.count] = place;
        list.count += cells[place] == kind || cells[place] == other_kind;
    }
    return list;
}

void floor_witness(const struct floor *floor, struct places chosen, struct witness *witness) {
    witness->length = 0;
    for (int32_t i = 0; i < chosen.count; i++) {
        witness_add(witness, floor_cell(floor, chosen.at[i]));
    }
}
