/* A large sea has too many games to play, but mostly some route eats every fish, which ends the
 * search. One opening can take far longer than another to show such a route, so each gets a ration
 * of work in turn. Neither the openings nor the rations depend on the threads, and ties go to the
 * earliest opening. */
#include "teen-shark/fast/openings.h"

#include "base/numbers.h"
#include "base/parallel.h"
#include "teen-shark/fast/lanes.h"

enum {
    OPENINGS_A_FISH = 4,
    FIRST_RATION = 1 << 15, /* batches: some tens of milliseconds */
    RATION_GROWTH = 16,
    DIVERS_MAX = 20, /* each takes up to 2.3 MB */
};

struct opening {
    struct sea sea;
    struct route route, best;
    bool is_exhausted;
};

struct pass {
    const struct chart *chart;
    struct search *search;
    struct opening *openings;
    int32_t count;
    int64_t ration; /* in batches */
    atomic_int next, first_perfect, least_missing;
    struct diver divers[DIVERS_MAX];
};

/* Adds the games that go on from each fish in line. */
static int32_t branch_out(const struct chart *chart, const struct opening *from, struct opening *to,
                          struct route *best) {
    int32_t count = 0;
    for (int32_t i = 0; i < from->sea.prey_count; i++) {
        const int32_t meal = from->sea.prey[i];
        to[count].route = from->route;
        route_extend(&to[count].route, &from->sea, meal);
        if (to[count].route.score > best->score) {
            *best = to[count].route;
        }
        sea_eat(chart, &from->sea, meal, &to[count].sea);
        count += to[count].sea.prey_count > 0;
    }
    return count;
}

/* Breadth first, until there are enough openings or no game is left. */
static bool list_openings(struct pass *pass, const struct sea *start, struct route *best) {
    const int32_t enough = OPENINGS_A_FISH * start->count;
    const int32_t capacity = enough * pass->chart->side;
    struct opening *spare = ARENA_ARRAY(&pass->search->arena, struct opening, capacity);
    pass->openings = ARENA_ARRAY(&pass->search->arena, struct opening, capacity);
    if (pass->search->arena.failed) {
        return false;
    }
    pass->openings[0].sea = *start;
    pass->count = 1;
    do {
        struct opening *longer = spare;
        int32_t count = 0;
        for (int32_t i = 0; i < pass->count; i++) {
            count += branch_out(pass->chart, &pass->openings[i], &longer[count], best);
        }
        spare = pass->openings;
        pass->openings = longer;
        pass->count = count;
    } while (pass->count > 0 && pass->count < enough && !search_should_stop(pass->search));
    return true;
}

static void lower_to(atomic_int *value, int32_t limit) {
    int seen = *value;
    while (limit < seen && !atomic_compare_exchange_weak(value, &seen, limit)) {
    }
}

static void dive_openings(void *shared, int32_t worker) {
    struct pass *pass = shared;
    struct diver diver = pass->divers[worker]; /* a copy shares no cache line */
    diver.first_perfect = &pass->first_perfect;
    while ((diver.task = pass->next++) < min32(pass->count, pass->first_perfect) &&
           !search_should_stop(pass->search)) {
        struct opening *opening = &pass->openings[diver.task];
        if (!opening->is_exhausted) {
            opening->is_exhausted =
                diver_dive(&diver, &opening->sea, &opening->route, pass->ration, &opening->best);
        }
        if (opening->best.score == pass->chart->total) {
            lower_to(&pass->first_perfect, diver.task);
        }
        const int32_t missing = pass->chart->total - opening->best.score;
        lower_to(&pass->least_missing, missing);
        search_report_answer(pass->search, pass->chart->total - pass->least_missing);
    }
}

/* Whether that settles the matter. */
static bool collect_best(const struct pass *pass, struct route *best) {
    bool all_exhausted = true;
    for (int32_t i = 0; i < pass->count; i++) {
        all_exhausted &= pass->openings[i].is_exhausted;
        if (pass->openings[i].best.score > best->score) {
            *best = pass->openings[i].best;
        }
    }
    return all_exhausted || best->score == pass->chart->total;
}

gridlab_status shark_search_openings(const struct chart *chart, const struct sea *start,
                                     struct search *search, struct route *best, bool *proven) {
    struct pass pass = {
        .chart = chart, .search = search, .ration = FIRST_RATION, .first_perfect = INT32_MAX};
    search_report_bound(search, chart->total);
    if (!list_openings(&pass, start, best)) {
        return GRIDLAB_NO_MEMORY;
    }
    *proven = collect_best(&pass, best);
    const int32_t workers =
        min32(max32(search->settings.threads, 1), min32(pass.count, DIVERS_MAX));
    for (int32_t worker = 0; worker < workers; worker++) {
        if (!diver_create(chart, search, &pass.divers[worker])) {
            return GRIDLAB_NO_MEMORY;
        }
    }
    pass.least_missing = chart->total - best->score;
    search_report_answer(search, best->score);

    while (!*proven && !search_should_stop(search)) {
        pass.next = 0;
        parallel_run(workers, dive_openings, &pass);
        *proven = collect_best(&pass, best);
        pass.ration *= RATION_GROWTH;
    }
    return GRIDLAB_OK;
}
