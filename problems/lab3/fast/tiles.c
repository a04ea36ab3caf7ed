#include "lab3/fast/tiles.h"

#include "contract/solution.h"
#include "lab3/fast/cell_kinds.h"

#include <string.h>

static const uint64_t LEFT_COLUMN = 0x0101010101010101;
static const uint64_t RIGHT_COLUMN = 0x8080808080808080;

enum { STEPS_A_PATCH = 4, LAST_ROW_SHIFT = TILE_CELLS - TILE_SIDE };

static void pack_row(const struct instance *instance, int32_t row, struct tile_map *map) {
    const int32_t shift = row % TILE_SIDE * TILE_SIDE;
    int32_t tile = (row / TILE_SIDE + 1) * map->stride + 1;
    for (int32_t column = 0; column < instance->columns; column += TILE_SIDE, tile++) {
        const int32_t *values = instance_at(instance, row, column);
        uint32_t kinds = 0; /* walls in the low byte, and viruses in the next */
        for (int32_t i = 0; i < TILE_SIDE; i++) {
            const uint32_t kind = (uint32_t)values[i];
            kinds |= ((kind & KIND_WALL) | (kind & KIND_VIRUS) << (TILE_SIDE - 1)) << i;
        }
        const uint64_t inside = (1U << min32(TILE_SIDE, instance->columns - column)) - 1;
        map->open[tile] |= (~kinds & inside) << shift;
        map->viruses[tile] |= (kinds >> TILE_SIDE & inside) << shift;
    }
}

bool tile_map_build(const struct instance *instance, bool spots_must_be_filled,
                    struct search *search, struct tile_map *map) {
    const int32_t across = (instance->columns + TILE_SIDE - 1) / TILE_SIDE;
    *map = (struct tile_map){.stride = across + 2, .tile_count = (across + 2) * (across + 2)};
    map->open = ARENA_ARRAY(&search->arena, uint64_t, map->tile_count);
    map->targets = ARENA_ARRAY(&search->arena, uint64_t, map->tile_count);
    map->viruses = ARENA_ARRAY(&search->arena, uint64_t, map->tile_count);
    map->first_virus = ARENA_ARRAY(&search->arena, int32_t, map->tile_count);
    map->virus_places =
        ARENA_ARRAY(&search->arena, int32_t, min32(WITNESS_MAX, instance_cells(instance)));
    if (search->arena.failed) {
        return false;
    }
    struct pace pace = {.search = search};
    for (int32_t row = 0; row < instance->rows && pace_spend(&pace, instance->columns); row++) {
        pack_row(instance, row, map);
    }
    for (int32_t tile = 0; tile < map->tile_count; tile++) {
        map->targets[tile] = map->open[tile] & ~(spots_must_be_filled ? 0 : map->viruses[tile]);
        map->first_virus[tile] = map->virus_count;
        for (uint64_t bits = map->viruses[tile]; bits; bits &= bits - 1) {
            map->virus_places[map->virus_count++] = first_place(tile, bits);
        }
    }
    return true;
}

gridlab_cell tile_map_cell(const struct tile_map *map, int32_t place) {
    const int32_t tile = place / TILE_CELLS;
    const int32_t bit = place % TILE_CELLS;
    return (gridlab_cell){(tile / map->stride - 1) * TILE_SIDE + bit / TILE_SIDE,
                          (tile % map->stride - 1) * TILE_SIDE + bit % TILE_SIDE};
}

bool flood_create(const struct tile_map *map, struct search *search, struct flood *flood) {
    *flood = (struct flood){
        .map = map, .pace = {.search = search}, .wet_tiles = {0, map->tile_count - 1}};
    flood->front = ARENA_ARRAY(&search->arena, struct patch, map->tile_count);
    flood->dry = ARENA_ARRAY(&search->arena, uint64_t, map->tile_count);
    flood->arriving = ARENA_ARRAY(&search->arena, uint64_t, map->tile_count);
    flood->arrivals = ARENA_ARRAY(&search->arena, int32_t, map->tile_count);
    return !search->arena.failed;
}

/* The wet tiles take in all that the latest flood can have reached. */
static void widen_wet_tiles(struct flood *flood) {
    const int32_t stride = flood->map->stride;
    const int32_t reach = min32(flood->time / TILE_SIDE + 2, stride) * stride;
    flood->wet_tiles.low = max32(flood->wet_tiles.low - reach, 0);
    flood->wet_tiles.high = min32(flood->wet_tiles.high + reach, flood->map->tile_count - 1);
    flood->time = 0;
}

void flood_clear(struct flood *flood) {
    widen_wet_tiles(flood);
    const int32_t first = flood->wet_tiles.low;
    const int32_t count = max32(flood->wet_tiles.high + 1 - first, 0);
    memcpy(&flood->dry[first], &flood->map->open[first], (size_t)count * sizeof *flood->dry);
    pace_spend(&flood->pace, count / STEPS_A_PATCH);
    flood->wet_tiles = (struct range){flood->map->tile_count, 0};
}

/* Without a branch, which would be a coin toss: the tile is listed, and kept if it is new. */
static ALWAYS_INLINE int32_t arrive(const struct flood *flood, int32_t listed, int32_t tile,
                                    uint64_t bits) {
    const uint64_t fresh = bits & flood->dry[tile];
    const uint64_t earlier = flood->arriving[tile];
    flood->arriving[tile] = earlier | fresh;
    flood->arrivals[listed] = tile;
    return listed + ((earlier == 0) & (fresh != 0));
}

static ALWAYS_INLINE void gather_front(struct flood *flood, int32_t listed) {
    for (int32_t i = 0; i < listed; i++) {
        const int32_t tile = flood->arrivals[i];
        const uint64_t bits = flood->arriving[tile];
        flood->front[i] = (struct patch){bits, tile};
        flood->dry[tile] &= ~bits;
        flood->arriving[tile] = 0;
    }
    flood->front_size = listed;
}

void flood_start(struct flood *flood, const int32_t *places, int32_t count) {
    if (flood->time > 0) {
        widen_wet_tiles(flood);
    }
    int32_t listed = 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t tile = places[i] / TILE_CELLS;
        listed = arrive(flood, listed, tile, place_bit(places[i]));
        flood->wet_tiles.low = min32(flood->wet_tiles.low, tile);
        flood->wet_tiles.high = max32(flood->wet_tiles.high, tile);
    }
    gather_front(flood, listed);
}

bool flood_step(struct flood *flood) {
    const int32_t stride = flood->map->stride;
    const int32_t front_size = flood->front_size;
    int32_t listed = 0;
    for (int32_t i = 0; i < front_size; i++) {
        const uint64_t bits = flood->front[i].bits;
        const int32_t tile = flood->front[i].tile;
        const uint64_t within = bits << TILE_SIDE | bits >> TILE_SIDE |
                                (bits & ~RIGHT_COLUMN) << 1 | (bits & ~LEFT_COLUMN) >> 1;
        listed = arrive(flood, listed, tile, within);
        listed = arrive(flood, listed, tile - 1, (bits & LEFT_COLUMN) << (TILE_SIDE - 1));
        listed = arrive(flood, listed, tile + 1, (bits & RIGHT_COLUMN) >> (TILE_SIDE - 1));
        listed = arrive(flood, listed, tile - stride, bits << LAST_ROW_SHIFT);
        listed = arrive(flood, listed, tile + stride, bits >> LAST_ROW_SHIFT);
    }
    gather_front(flood, listed);
    flood->time++;
    return pace_spend(&flood->pace, STEPS_A_PATCH * front_size) && listed > 0;
}

void flood_merge(struct flood *flood, struct flood *other) {
    widen_wet_tiles(other);
    for (int32_t tile = other->wet_tiles.low; tile <= other->wet_tiles.high; tile++) {
        flood->dry[tile] &= other->dry[tile];
    }
    flood->wet_tiles = (struct range){0, flood->map->tile_count - 1};
}

void flood_resume(struct flood *flood, int32_t time) {
    const struct tile_map *map = flood->map;
    const uint64_t *dry = flood->dry;
    flood->time = time;
    flood->front_size = 0;
    for (int32_t tile = 0; tile < map->tile_count; tile++) {
        const uint64_t wet = map->open[tile] & ~dry[tile];
        if (wet && (dry[tile] | dry[tile - 1] | dry[tile + 1] | dry[tile - map->stride] |
                    dry[tile + map->stride])) {
            flood->front[flood->front_size++] = (struct patch){wet, tile};
        }
    }
}
