#include "teen-shark/fast/fast.h"

#include "teen-shark/fast/sea.h"
#include "teen-shark/fast/shuffles.h"

static void explore(const struct chart *chart, const struct sea *sea, struct route *route,
                    struct route *best, struct search *search) {
    for (int32_t i = 0;
         i < sea->prey_count && best->score < chart->total && !search_should_stop(search); i++) {
        const int32_t meal = sea->prey[i];
        route->cells[route->length++] = sea->poses[meal].cell;
        route->score = sea->score + sea->numbers[meal];
        if (route->score > best->score) {
            *best = *route;
        }
        if (!sea_is_last_meal(chart, sea, meal)) {
            struct sea next;
            sea_eat(chart, sea, meal, &next);
            explore(chart, &next, route, best, search);
        }
        route->length--;
    }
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
    struct chart chart;
    struct sea sea;
    struct route route = {0};
    struct route best = {.score = instance->values[0], .length = 1};
    sea_chart(instance->rows, &chart);
    sea_start(instance, &sea);
    search_report_bound(search, chart.total);
    explore(&chart, &sea, &route, &best, search);
    solution_prove(solution, GRIDLAB_OPTIMAL, best.score);
    if (atomic_load(&search->stopped)) {
        solution->outcome = GRIDLAB_STOPPED;
        solution->bound = chart.total;
    }
    for (int32_t i = 0; i < best.length; i++) {
        witness_add(&solution->witness,
                    (gridlab_cell){best.cells[i] / SEA_STRIDE, best.cells[i] % SEA_STRIDE});
    }
    return GRIDLAB_OK;
}
