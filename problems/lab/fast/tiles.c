#include "lab/fast/tiles.h"

enum { LAST = BITBOARD_SIDE - 1, TILES_A_POLL = 1 << 14 };

/* Keeps the progress callback alive. A flood is always finished, since the answer needs it. */
static void poll(const struct lab_tiles *tiles, int32_t tiles_done) {
    if (tiles_done % TILES_A_POLL == TILES_A_POLL - 1) {
        search_should_stop(tiles->search);
    }
}

static void infect(struct lab_tiles *tiles, int32_t index, uint64_t cells, int32_t *waiting_count) {
    struct lab_tile *tile = &tiles->tiles[index];
    cells &= (tile->empty | tile->viruses) & ~tile->infected;
    tile->infected |= cells;
    if (cells && !tile->waiting) {
        tile->waiting = true;
        tiles->waiting[(*waiting_count)++] = index;
    }
}

void lab_tiles_flood(struct lab_tiles *tiles) {
    int32_t waiting = 0;
    for (int32_t index = 0; index < tiles->count; index++) {
        tiles->tiles[index].infected = 0;
        infect(tiles, index, tiles->tiles[index].viruses, &waiting);
    }
    for (int32_t done = 0; waiting > 0; done++) {
        const int32_t index = tiles->waiting[--waiting];
        struct lab_tile *tile = &tiles->tiles[index];
        const uint64_t cells = bitboard_flood(tile->infected, tile->empty);
        tile->infected = cells;
        tile->waiting = false;
        infect(tiles, index - tiles->stride, bitboard_into_upper(cells), &waiting);
        infect(tiles, index + tiles->stride, bitboard_into_lower(cells), &waiting);
        infect(tiles, index - 1, bitboard_into_left(cells), &waiting);
        infect(tiles, index + 1, bitboard_into_right(cells), &waiting);
        poll(tiles, done);
    }
    tiles->clean_count = 0;
    for (int32_t index = 0; index < tiles->count; index++) {
        const struct lab_tile *tile = &tiles->tiles[index];
        tiles->clean_count += bitboard_count(tile->empty & ~tile->infected);
    }
}

bool lab_tiles_load(struct lab_tiles *tiles, const struct instance *instance,
                    struct search *search) {
    *tiles = (struct lab_tiles){.search = search,
                                .rows = instance->rows,
                                .columns = instance->columns,
                                .stride = (instance->columns + LAST) / BITBOARD_SIDE + 1};
    tiles->count = tiles->stride * ((instance->rows + LAST) / BITBOARD_SIDE + 2) + 1;
    tiles->tiles = ARENA_ARRAY(&search->arena, struct lab_tile, tiles->count);
    tiles->waiting = ARENA_ARRAY(&search->arena, int32_t, tiles->count);
    if (search->arena.failed) {
        return false;
    }
    int32_t done = 0;
    for (int32_t row = 0; row < instance->rows; row += BITBOARD_SIDE) {
        for (int32_t column = 0; column < instance->columns; column += BITBOARD_SIDE) {
            const gridlab_cell corner = {row, column};
            const struct bitboard_square square =
                lab_bitboard_load(instance, corner, search->settings.cpu);
            *lab_tile_at(tiles, corner) =
                (struct lab_tile){.empty = square.empty, .viruses = square.viruses};
            tiles->empty_count += bitboard_count(square.empty);
            poll(tiles, done++);
        }
    }
    lab_tiles_flood(tiles);
    return true;
}

static void build_wall(struct lab_tiles *tiles, gridlab_cell cell) {
    lab_tile_at(tiles, cell)->empty &= ~lab_tile_bit(cell);
}

static void add_spare_walls(struct lab_tiles *tiles, struct witness *witness, int32_t walls,
                            bool on_clean_cells) {
    for (int32_t index = 0; index < tiles->count && witness->length < walls; index++) {
        const struct lab_tile *tile = &tiles->tiles[index];
        const uint64_t allowed = on_clean_cells ? ~tile->infected : tile->infected;
        while ((tile->empty & allowed) && witness->length < walls) {
            const gridlab_cell cell = lab_tile_place(tiles, index, tile->empty & allowed);
            build_wall(tiles, cell);
            witness_add(witness, cell);
        }
    }
}

int32_t lab_tiles_complete(struct lab_tiles *tiles, struct witness *witness, int32_t walls) {
    for (int32_t i = 0; i < witness->length; i++) {
        build_wall(tiles, witness->cells[i]);
    }
    if (witness->length > 0) {
        lab_tiles_flood(tiles);
    }
    if (witness->length < walls) {
        add_spare_walls(tiles, witness, walls, false);
        add_spare_walls(tiles, witness, walls, true);
        lab_tiles_flood(tiles);
    }
    witness_sort(witness);
    return tiles->clean_count;
}
