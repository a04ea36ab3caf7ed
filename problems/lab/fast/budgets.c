#include "lab/fast/budgets.h"

#include "lab/fast/sieve.h"

/* The sieve pays while the maze is this many times larger than what the walls can save. */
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

static bool solve_budget(struct seeding *seeding) {
    const struct lab_crew *crew = seeding->crew;
    struct search *search = crew->search;
    const bool sieve_pays = crew->plan.saved < crew->maze->total_weight / SIEVE_RATIO;
    if ((sieve_pays || search->settings.force_large) && solve_by_sieve(seeding)) {
        return true;
    }
    return !crew->out_of_memory && !search->arena.failed && !search_should_stop(search) &&
           solve_by_dissection(seeding);
}

bool lab_budgets_solve(const struct lab_maze *maze, int32_t walls, struct search *search,
                       struct lab_result *result) {
    struct lab_crew crew;
    bool solved = lab_crew_open(&crew, maze, search);
    struct seeding seeding = {.crew = &crew, .mark = search->arena.newest};
    for (int32_t budget = 1; solved && budget <= walls; budget++) {
        crew.contest.budget = budget;
        crew.plan.saved++;
        crew.answer_offset = result->answer_offset + walls - budget;
        solved = solve_budget(&seeding);
        crew.contest.most_saved[budget] = crew.plan.saved;
    }
    result->plan = crew.plan;
    result->bound = solved ? crew.plan.saved : result->bound;
    lab_crew_close(&crew);
    return !crew.out_of_memory && !search->arena.failed;
}
