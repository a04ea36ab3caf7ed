#include "lab3/fast/hard_cells.h"

#include "base/parallel.h"

#include <string.h>

struct batch {
    struct hard_cells *cells;
    const int32_t *places;
    int32_t count, reach;
    atomic_int next;
    int32_t found_counts[HARD_CELLS_BATCH];
};

bool hard_cells_create(struct crew *crew, struct hard_cells *cells) {
    /* A survey gives at most one cell a tile. */
    const int32_t batch = min32(HARD_CELLS_BATCH, crew->map->tile_count);
    *cells = (struct hard_cells){.crew = crew};
    cells->found =
        ARENA_ARRAY(&crew->search->arena, struct virus_distance, batch * crew->map->virus_count);
    return cells->found != NULL;
}

/* Distances are the same both ways, so one flood from the cell serves every virus. */
static int32_t find_viruses(struct flood *flood, int32_t place, int32_t reach,
                            struct virus_distance *found) {
    const struct tile_map *map = flood->map;
    int32_t count = 0;
    flood_clear(flood);
    flood_start(flood, &place, 1);
    do {
        for (int32_t i = 0; i < flood->front_size; i++) {
            const int32_t tile = flood->front[i].tile;
            for (uint64_t bits = flood->front[i].bits & map->viruses[tile]; bits;
                 bits &= bits - 1) {
                found[count++] =
                    (struct virus_distance){tile_map_virus(map, tile, bits), flood->time};
            }
        }
    } while (flood->time < reach && count < map->virus_count && flood_step(flood));
    return count;
}

static void measure_batch(void *shared, int32_t worker) {
    struct batch *batch = shared;
    struct flood flood = batch->cells->crew->floods[worker]; /* a copy shares no cache line */
    for (int32_t i = batch->next++; i < batch->count && !flood.pace.stopped; i = batch->next++) {
        struct virus_distance *found = &batch->cells->found[i * flood.map->virus_count];
        batch->found_counts[i] = find_viruses(&flood, batch->places[i], batch->reach, found);
    }
    batch->cells->crew->floods[worker] = flood;
}

bool hard_cells_add(struct hard_cells *cells, const int32_t *places, int32_t count, int32_t reach) {
    const struct tile_map *map = cells->crew->map;
    const int32_t workers = crew_muster(cells->crew, count);
    if (workers == 0) {
        return false;
    }
    struct batch batch = {.cells = cells, .places = places, .count = count, .reach = reach};
    parallel_run(workers, measure_batch, &batch);
    for (int32_t i = 0; i < count; i++) {
        const size_t size = (size_t)batch.found_counts[i] * sizeof *cells->found;
        struct hard_cell *cell = arena_take(&cells->crew->search->arena, 1, sizeof *cell + size);
        if (!cell) {
            return false;
        }
        cell->older = cells->newest;
        cell->count = batch.found_counts[i];
        memcpy(cell->viruses, &cells->found[i * map->virus_count], size);
        cells->newest = cell;
        cells->count++;
    }
    return true;
}

static int32_t count_within(const struct hard_cell *cell, int32_t radius) {
    int32_t count = cell->count;
    while (count > 0 && cell->viruses[count - 1].distance > radius) {
        count--;
    }
    return count;
}

bool hard_cells_cover(const struct hard_cells *cells, int32_t radius, struct arena *arena,
                      struct cover *cover) {
    int64_t entries = 0;
    for (const struct hard_cell *cell = cells->newest; cell; cell = cell->older) {
        entries += count_within(cell, radius);
    }
    if (entries > INT32_MAX || !cover_create(arena, cells->count, cells->crew->map->virus_count,
                                             (int32_t)entries, cover)) {
        return false;
    }
    int32_t row = 0;
    int32_t entry = 0;
    for (const struct hard_cell *cell = cells->newest; cell; cell = cell->older) {
        for (int32_t i = 0, count = count_within(cell, radius); i < count; i++) {
            cover->rows.items[entry++] = cell->viruses[i].virus;
        }
        cover->rows.starts[++row] = entry;
    }
    cover_transpose(cover);
    return true;
}
