#include "teen-shark/fast/fast.h"

#include "teen-shark/fast/openings.h"
#include "teen-shark/fast/shuffles.h"

/* For the judge's sea and smaller, where a game has about a dozen positions. */
static void try_every_route(const struct chart *chart, const struct sea *sea, struct route *route,
                            struct route *best) {
    for (int32_t i = 0; i < sea->prey_count; i++) {
        const int32_t meal = sea->prey[i];
        route_extend(route, sea, meal);
        if (route->score > best->score) {
            *best = *route;
        }
        if (!sea_is_last_meal(chart, sea, meal)) {
            struct sea next;
            sea_eat(chart, sea, meal, &next);
            try_every_route(chart, &next, route, best);
        }
        route->length--;
    }
}

static gridlab_status solve_any_side(const struct instance *instance, struct search *search,
                                     struct solution *solution) {
    struct chart chart;
    struct sea sea;
    struct route best = {0};
    bool proven = true;
    sea_chart(instance->rows, &chart);
    sea_start(instance, &sea);
    if (instance->rows <= SHUFFLES_SIDE && !search->settings.force_large) {
        try_every_route(&chart, &sea, &(struct route){0}, &best);
    } else if (shark_search_openings(&chart, &sea, search, &best, &proven) != GRIDLAB_OK) {
        return GRIDLAB_NO_MEMORY;
    }
    solution_prove(solution, proven ? GRIDLAB_OPTIMAL : GRIDLAB_STOPPED, best.score);
    solution->bound = proven ? best.score : chart.total;
    for (int32_t i = 0; i < best.length; i++) {
        witness_add(&solution->witness,
                    (gridlab_cell){best.cells[i] / SEA_STRIDE, best.cells[i] % SEA_STRIDE});
    }
    return GRIDLAB_OK;
}

gridlab_status teen_shark_fast(const struct instance *instance, struct search *search,
                               struct solution *solution) {
#if CPU_X86
    if (instance->rows == SHUFFLES_SIDE && search->settings.cpu >= CPU_AVX2 &&
        !search->settings.force_large) {
        shark_solve_by_shuffles(instance, solution);
        return GRIDLAB_OK;
    }
#endif
    return solve_any_side(instance, search, solution);
}
