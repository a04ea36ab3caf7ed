#include "lab/fast/budgets.h"

#include "lab/fast/sieve.h"

enum { SIEVE_RATIO = 64 };

/* Where the seeds come from. Only one source is held at a time, to keep within the memory limit. */
struct seeding {
    struct lab_crew *crew;
    const struct arena_block *mark;
    enum { HOLDS_NOTHING, HOLDS_SIEVE, HOLDS_DISSECTION } holds;
    struct lab_sieve sieve;
    struct lab_seeds dissection;
};

static bool solve_by_sieve(struct seeding *seeding) {
    if (seeding->holds != HOLDS_SIEVE) {
        arena_rewind(&seeding->crew->search->arena, seeding->mark);
        seeding->holds = HOLDS_SIEVE;
        if (!lab_sieve_open(&seeding->sieve, seeding->crew)) {
            return false;
        }
    }
    return lab_sieve_solve(&seeding->sieve);
}

static bool solve_by_dissection(struct seeding *seeding) {
    struct lab_crew *crew = seeding->crew;
    if (seeding->holds != HOLDS_DISSECTION) {
        arena_rewind(&crew->search->arena, seeding->mark);
        seeding->holds = HOLDS_DISSECTION;
        if (!lab_dissect_maze(&seeding->dissection, crew->maze, crew->search)) {
            return false;
        }
    }
    lab_stock_clear(&crew->stock);
    return lab_crew_explore(crew, &seeding->dissection);
}

/* The sieve needs clusters much smaller than the maze, and loops that seldom enclose a virus. */
static bool sieve_pays(const struct lab_crew *crew) {
    const struct lab_maze *maze = crew->maze;
    const int64_t clusters_that_fit = maze->total_weight / crew->plan.saved;
    return clusters_that_fit > SIEVE_RATIO && clusters_that_fit * LAB_SIDES > maze->exposed_count;
}

/* False for want of memory, or if the search was stopped. */
static bool solve_budget(struct seeding *seeding) {
    const struct lab_crew *crew = seeding->crew;
    struct search *search = crew->search;
    if (crew->maze->tiles && (search->settings.force_large || sieve_pays(crew)) &&
        solve_by_sieve(seeding)) {
        return true;
    }
    return !crew->out_of_memory && !search->arena.failed && !search_should_stop(search) &&
           solve_by_dissection(seeding);
}

bool lab_budgets_solve(const struct lab_maze *maze, struct lab_result *result) {
    struct arena *arena = &result->search->arena;
    struct lab_crew crew;
    bool solved = lab_crew_open(&crew, maze, result);
    struct seeding seeding = {.crew = &crew, .mark = arena->newest};
    for (int32_t budget = 1; solved && budget <= result->walls; budget++) {
        crew.contest.budget = budget;
        crew.plan.saved++; /* the new wall is spare so far */
        solved = solve_budget(&seeding);
        crew.contest.most_saved[budget] = crew.plan.saved;
    }
    if (solved) {
        lab_result_offer(result, &crew.plan, result->walls);
        lab_result_bound(result, result->plan.saved);
    }
    lab_crew_close(&crew);
    return !crew.out_of_memory && !arena->failed;
}
