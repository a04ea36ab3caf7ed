/* A board of any size as tiles of 8x8 bits, and breadth-first floods over them. */
#ifndef GRIDLAB_LAB3_TILES_H
#define GRIDLAB_LAB3_TILES_H

#include "base/numbers.h"
#include "contract/instance.h"
#include "lab3/fast/pace.h"

enum { TILE_SIDE = 8, TILE_CELLS = TILE_SIDE * TILE_SIDE };

/* A place is tile * TILE_CELLS + bit. Closed tiles surround the board. */
struct tile_map {
    int32_t stride, tile_count;
    uint64_t *open, *targets, *viruses;
    int32_t virus_count;
    int32_t *virus_places; /* ascending: a virus is known by its index here */
    int32_t *first_virus;  /* by tile */
};

struct patch {
    uint64_t bits;
    int32_t tile;
};

/* One thread's flood. */
struct flood {
    const struct tile_map *map;
    struct pace pace;
    int32_t time;
    int32_t front_size;
    struct patch *front;    /* the cells reached at exactly this time */
    uint64_t *dry;          /* open and not reached, by tile */
    uint64_t *arriving;     /* all zero between steps */
    int32_t *arrivals;      /* the tiles where it is not */
    struct range wet_tiles; /* holds the sources and all earlier floods, to save on clearing */
};

/* These take from the search's arena, and return false if that fails. */
bool tile_map_build(const struct instance *instance, bool spots_must_be_filled,
                    struct search *search, struct tile_map *map);
bool flood_create(const struct tile_map *map, struct search *search, struct flood *flood);

gridlab_cell tile_map_cell(const struct tile_map *map, int32_t place);

/* Dries the board. */
void flood_clear(struct flood *flood);
/* Sets the time to 0, with these places, which are open and dry, as the front. */
void flood_start(struct flood *flood, const int32_t *places, int32_t count);
/* One second. False if nothing new was reached or the search must stop. */
bool flood_step(struct flood *flood);
/* Wets whatever the other has wet. Resume the flood before its next step. */
void flood_merge(struct flood *flood, struct flood *other);
/* Sets the time, and a front that holds every wet cell beside a dry one. */
void flood_resume(struct flood *flood, int32_t time);

static inline uint64_t place_bit(int32_t place) {
    return (uint64_t)1 << place % TILE_CELLS;
}

static inline int32_t first_place(int32_t tile, uint64_t bits) {
    return tile * TILE_CELLS + __builtin_ctzll(bits);
}

/* The virus on the lowest of these bits. */
static inline int32_t tile_map_virus(const struct tile_map *map, int32_t tile, uint64_t bits) {
    return map->first_virus[tile] + __builtin_popcountll(map->viruses[tile] & ~bits & (bits - 1));
}

#endif
