#include "lab3/fast/branching.h"

#include "base/numbers.h"
#include "lab3/fast/dominance.h"
#include "lab3/fast/parts.h"
#include "lab3/fast/prices.h"
#include "lab3/fast/probes.h"
#include "lab3/fast/tasks.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROUNDS_AT_ROOT = 384,
    ROUNDS_A_PROBE = 96,
    SHARED_FROM_COLUMNS = 48, /* a smaller residue is not worth the threads */
};

static enum cover_verdict decide(struct explorer *explorer, struct residue *residue);

static bool is_out_of_probes(const struct explorer *explorer) {
    return explorer->probes_allowed != PROBES_UNLIMITED &&
           explorer->probes_asked > explorer->probes_allowed;
}

static bool is_interrupted(const struct explorer *explorer) {
    return explorer->bench.pace.stopped || is_out_of_probes(explorer) ||
           (explorer->first_found && *explorer->first_found < explorer->task);
}

static int32_t whole_columns(int64_t bound) {
    return (int32_t)((max64(bound, 0) + LEVEL_ONE - 1) / LEVEL_ONE);
}

/* Separate parts: no column serves two, so a part may as well get its own smallest cover. The part
 * is what the bench has dropped. */
static enum cover_verdict cover_part(struct explorer *explorer, struct residue *residue,
                                     int64_t bound) {
    int64_t part_bound = 0;
    struct residue *part = parts_copy_dropped(&explorer->bench, &part_bound);
    if (!part) {
        return COVER_NO_MEMORY;
    }
    bench_sweep(&explorer->bench);
    part->taken = residue->taken;
    const int32_t most = residue->budget - whole_columns(bound - part_bound);
    enum cover_verdict verdict = COVER_NONE;
    for (part->budget = whole_columns(part_bound); part->budget <= most && verdict == COVER_NONE;
         part->budget++) {
        struct residue *trial = residue_copy(part);
        verdict = trial ? decide(explorer, trial) : COVER_NO_MEMORY;
        if (verdict == COVER_FOUND) {
            residue->taken = trial->taken;
            residue->budget -= part->budget;
        }
        free(trial);
    }
    free(part);
    return verdict;
}

/* Failed branch: where the bound rules out one side of a fork, the other holds. */
static enum cover_verdict follow_failures(struct bench *bench, const struct forks *forks,
                                          bool *changed) {
    const int32_t budget = bench->residue->budget;
    for (int32_t i = 0; i < forks->count; i++) {
        const bool without_fails = whole_columns(forks->at[i].bounds[SIDE_WITHOUT]) > budget;
        const bool with_fails = whole_columns(forks->at[i].bounds[SIDE_WITH]) > budget;
        if (without_fails && with_fails) {
            return COVER_NONE;
        }
        if (without_fails || with_fails) {
            const enum fork_side side = with_fails ? SIDE_WITHOUT : SIDE_WITH;
            if (!*changed) {
                probes_adopt(bench, forks, i, side);
            }
            fork_follow(bench, &forks->at[i], side);
            *changed = true;
        }
    }
    return COVER_UNKNOWN;
}

/* Applies every rule short of a branch. Unless the explorer is interrupted, COVER_UNKNOWN leaves
 * the residue loaded and its forks probed. */
static enum cover_verdict settle(struct explorer *explorer, struct residue *residue) {
    struct bench *bench = &explorer->bench;
    while (!is_interrupted(explorer)) {
        if (!cover_reduce(bench, residue)) {
            return COVER_NONE;
        }
        if (residue->rows.count == 0) {
            return COVER_FOUND;
        }
        const int64_t bound = prices_measure(bench);
        if (whole_columns(bound) > residue->budget) {
            return COVER_NONE;
        }
        prices_fix_columns(bench, bound);
        if (bench_sweep(bench) || is_interrupted(explorer)) {
            continue;
        }
        if (parts_drop_smallest(bench)) {
            const enum cover_verdict verdict = cover_part(explorer, residue, bound);
            if (verdict != COVER_FOUND) {
                return verdict;
            }
            continue;
        }
        explorer->probes_asked++;
        if (!is_out_of_probes(explorer)) {
            bool changed = false;
            forks_choose(bench, &explorer->forks);
            probes_run(bench, &explorer->forks, ROUNDS_A_PROBE);
            const enum cover_verdict verdict = follow_failures(bench, &explorer->forks, &changed);
            if (verdict == COVER_NONE || !changed) {
                return verdict;
            }
            bench_sweep(bench);
        }
    }
    return COVER_UNKNOWN;
}

/* The fork that lifts the bound most on both sides. */
static int32_t best_fork(const struct forks *forks) {
    int32_t base = INT32_MAX;
    for (int32_t i = 0; i < forks->count; i++) {
        base =
            min32(base, min32(forks->at[i].bounds[SIDE_WITHOUT], forks->at[i].bounds[SIDE_WITH]));
    }
    base -= LEVEL_ONE / 32;
    int32_t best = 0;
    int64_t best_score = 0;
    for (int32_t i = 0; i < forks->count; i++) {
        const int64_t score = (int64_t)(forks->at[i].bounds[SIDE_WITHOUT] - base) *
                              (forks->at[i].bounds[SIDE_WITH] - base);
        if (score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

/* Returns one side of the settled residue's best fork, and leaves it the other. */
static struct residue *split(struct explorer *explorer) {
    struct bench *bench = &explorer->bench;
    const int32_t fork = best_fork(&explorer->forks);
    struct residue *sides[FORK_SIDES] = {
        [SIDE_WITHOUT] = bench->residue, [SIDE_WITH] = residue_copy(bench->residue)};
    for (enum fork_side side = 0; side < FORK_SIDES && sides[SIDE_WITH]; side++) {
        bench->residue = sides[side];
        memset(bench->columns.dropped, false, (size_t)bench->cover.columns.count);
        probes_adopt(bench, &explorer->forks, fork, side);
        fork_follow(bench, &explorer->forks.at[fork], side);
        bench_sweep(bench);
    }
    return sides[SIDE_WITH];
}

enum cover_verdict explorer_step(struct explorer *explorer, struct residue *residue,
                                 struct residue **branch) {
    const enum cover_verdict verdict = settle(explorer, residue);
    if (verdict != COVER_UNKNOWN || is_interrupted(explorer)) {
        return verdict;
    }
    *branch = split(explorer);
    return *branch ? COVER_UNKNOWN : COVER_NO_MEMORY;
}

enum cover_verdict explorer_dive(struct explorer *explorer, struct residue *residue) {
    enum cover_verdict verdict = COVER_NONE;
    while (verdict == COVER_NONE) {
        struct residue *branch = NULL;
        verdict = explorer_step(explorer, residue, &branch);
        if (!branch) {
            break;
        }
        verdict = explorer_dive(explorer, branch);
        if (verdict == COVER_FOUND) {
            residue->taken = branch->taken;
        }
        free(branch);
    }
    return verdict;
}

static enum cover_verdict decide(struct explorer *explorer, struct residue *residue) {
    const bool is_limited = explorer->probes_allowed != PROBES_UNLIMITED;
    if (explorer->first_found || is_limited || residue->columns.count < SHARED_FROM_COLUMNS) {
        return explorer_dive(explorer, residue);
    }
    const enum cover_verdict verdict = settle(explorer, residue);
    return verdict == COVER_UNKNOWN ? cover_in_tasks(&explorer->bench, residue) : verdict;
}

bool explorer_create(const struct cover *whole, struct search *search, struct explorer *explorer) {
    *explorer = (struct explorer){.probes_allowed = PROBES_UNLIMITED};
    return bench_create(whole, search, &explorer->bench) && probes_create(&explorer->bench);
}

static enum cover_verdict start_at_root(struct explorer *explorer, struct residue *residue) {
    for (int32_t row = 0; row < residue->rows.count; row++) {
        residue->rows.at[row] = (struct member){.id = row, .partner = row};
    }
    for (int32_t column = 0; column < residue->columns.count; column++) {
        residue->columns.at[column] = (struct member){.id = column};
    }
    if (!cover_reduce(&explorer->bench, residue)) {
        return COVER_NONE;
    }
    probes_run(&explorer->bench, &explorer->forks, ROUNDS_AT_ROOT);
    probes_adopt(&explorer->bench, &explorer->forks, 0, SIDE_WITHOUT);
    return decide(explorer, residue);
}

enum cover_verdict cover_by_branching(const struct cover *cover, int32_t budget, int64_t probes,
                                      struct search *search, struct column_set *found) {
    struct explorer explorer;
    struct residue *residue = residue_create(cover->rows.count, cover->columns.count);
    enum cover_verdict verdict = COVER_NO_MEMORY;
    if (explorer_create(cover, search, &explorer) && residue) {
        explorer.probes_allowed = probes;
        residue->budget = budget;
        verdict = start_at_root(&explorer, residue);
        *found = residue->taken;
    }
    arena_free(&explorer.bench.arena);
    free(residue);
    return verdict;
}
