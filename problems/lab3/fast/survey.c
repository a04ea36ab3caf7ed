#include "lab3/fast/survey.h"

#include <stdlib.h>
#include <string.h>

enum {
    PEAKS_MAX = 1 << 14,   /* sorting more would hold up a stop */
    TILES_A_THREAD = 1024, /* fewer do not pay for starting it */
};

bool survey_create(const struct tile_map *map, struct arena *arena, struct survey *survey) {
    survey->latest = ARENA_ARRAY(arena, struct late_cell, map->tile_count);
    survey->peaks = ARENA_ARRAY(arena, struct late_cell, min32(map->tile_count, PEAKS_MAX));
    return !arena->failed;
}

static void follow_to_the_end(struct survey *survey, struct flood *flood) {
    const struct tile_map *map = flood->map;
    do {
        for (int32_t i = 0; i < flood->front_size; i++) {
            const int32_t tile = flood->front[i].tile;
            const uint64_t filled = flood->front[i].bits & map->targets[tile];
            if (filled) {
                survey->latest[tile] = (struct late_cell){flood->time, first_place(tile, filled)};
            }
        }
    } while (flood_step(flood));
    survey->time = 0;
    for (int32_t tile = 0; tile < map->tile_count; tile++) {
        const uint64_t missed = flood->dry[tile] & map->targets[tile];
        if (missed) {
            survey->latest[tile] = (struct late_cell){TIME_NEVER, first_place(tile, missed)};
        }
        survey->time = max32(survey->time, survey->latest[tile].time);
    }
}

void survey_run(struct survey *survey, struct flood *flood, const int32_t *places, int32_t count) {
    flood_clear(flood);
    flood_start(flood, places, count);
    follow_to_the_end(survey, flood);
}

bool survey_run_shared(struct survey *survey, struct crew *crew, const int32_t *places,
                       int32_t count, int32_t deadline) {
    const int32_t workers = crew_muster(crew, min32(count, crew->map->tile_count / TILES_A_THREAD));
    if (workers > 1) {
        crew_spread(crew, workers, places, count, deadline);
        memset(survey->latest, 0, (size_t)crew->map->tile_count * sizeof *survey->latest);
        follow_to_the_end(survey, &crew->floods[0]);
    }
    /* The threads cannot tell how far ahead of the deadline they were. */
    if (workers <= 1 || survey->time <= deadline) {
        survey_run(survey, &crew->floods[0], places, count);
    }
    return workers > 0;
}

static int latest_first(const void *left, const void *right) {
    const struct late_cell *a = left;
    const struct late_cell *b = right;
    if (a->time != b->time) {
        return a->time > b->time ? -1 : 1;
    }
    return (a->place > b->place) - (a->place < b->place);
}

static bool is_peak(const struct late_cell *cell, int32_t stride) {
    for (int32_t row = -1; row <= 1; row++) {
        for (int32_t column = -1; column <= 1; column++) {
            if (latest_first(&cell[row * stride + column], cell) < 0) {
                return false;
            }
        }
    }
    return true;
}

static bool is_near_any(const struct tile_map *map, int32_t place, const int32_t *places,
                        int32_t count, int32_t distance) {
    const gridlab_cell cell = tile_map_cell(map, place);
    for (int32_t i = 0; i < count; i++) {
        const gridlab_cell other = tile_map_cell(map, places[i]);
        if (abs(cell.row - other.row) + abs(cell.column - other.column) < distance) {
            return true;
        }
    }
    return false;
}

int32_t survey_late_places(struct survey *survey, const struct tile_map *map, int32_t deadline,
                           int32_t most, int32_t *places) {
    int32_t peaks = 0;
    for (int32_t tile = 0; tile < map->tile_count && peaks < PEAKS_MAX; tile++) {
        if (survey->latest[tile].time > deadline && is_peak(&survey->latest[tile], map->stride)) {
            survey->peaks[peaks++] = survey->latest[tile];
        }
    }
    qsort(survey->peaks, (size_t)peaks, sizeof *survey->peaks, latest_first);
    /* Cells close together are reached by much the same viruses, so one says it all. */
    const int32_t apart = min32(deadline / 3, map->stride);
    int32_t count = 0;
    for (int32_t i = 0; i < peaks && count < most; i++) {
        if (!is_near_any(map, survey->peaks[i].place, places, count, apart)) {
            places[count++] = survey->peaks[i].place;
        }
    }
    return count;
}
