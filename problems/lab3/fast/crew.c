#include "lab3/fast/crew.h"

#include "base/parallel.h"

/* Each worker takes a run of the places. Those lie in a strip, so the floods hardly overlap. */
struct strips {
    struct crew *crew;
    const int32_t *places;
    int32_t workers, count, seconds;
};

int32_t crew_muster(struct crew *crew, int32_t jobs) {
    const int32_t workers = max32(min32(crew->search->settings.threads, min32(jobs, CREW_MAX)), 1);
    for (; crew->size < workers; crew->size++) {
        if (!flood_create(crew->map, crew->search, &crew->floods[crew->size])) {
            return 0;
        }
    }
    return workers;
}

static void spread_strip(void *shared, int32_t worker) {
    const struct strips *strips = shared;
    const int32_t first = strips->count * worker / strips->workers;
    const int32_t end = strips->count * (worker + 1) / strips->workers;
    struct flood flood = strips->crew->floods[worker]; /* a copy shares no cache line */
    flood_clear(&flood);
    flood_start(&flood, &strips->places[first], end - first);
    while (flood.time < strips->seconds && flood_step(&flood)) {
    }
    strips->crew->floods[worker] = flood;
}

void crew_spread(struct crew *crew, int32_t workers, const int32_t *places, int32_t count,
                 int32_t seconds) {
    struct strips strips = {crew, places, workers, count, seconds};
    parallel_run(workers, spread_strip, &strips);
    for (int32_t worker = 1; worker < workers; worker++) {
        flood_merge(&crew->floods[0], &crew->floods[worker]);
    }
    flood_resume(&crew->floods[0], seconds);
}
