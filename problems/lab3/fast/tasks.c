#include "lab3/fast/tasks.h"

#include "base/numbers.h"
#include "base/parallel.h"
#include "lab3/fast/branching.h"

#include <stdlib.h>

enum {
    TASKS_MAX = 256,
    TASKS_BYTES = 8 << 20,
    WORKERS_BYTES = 24 << 20,
    BYTES_AN_ENTRY = 8,
    BYTES_A_LIST = 256,
};

struct task {
    struct residue *residue, *branch;
    enum cover_verdict verdict;
};

/* The open residues at one depth. Their number and order never depend on the threads, and the
 * earliest cover wins. */
struct generation {
    const struct bench *model;
    struct task tasks[TASKS_MAX];
    int32_t count;
    bool is_last; /* its tasks are searched to the end, not split */
    atomic_int next, first_found;
};

static void run_tasks(void *shared, int32_t worker) {
    (void)worker;
    struct generation *generation = shared;
    struct explorer explorer;
    const bool ready =
        explorer_create(generation->model->whole, generation->model->pace.search, &explorer);
    explorer.first_found = &generation->first_found;
    while ((explorer.task = generation->next++) < generation->count) {
        struct task *task = &generation->tasks[explorer.task];
        task->verdict = COVER_NO_MEMORY;
        if (ready) {
            task->verdict = generation->is_last
                                ? explorer_dive(&explorer, task->residue)
                                : explorer_step(&explorer, task->residue, &task->branch);
        }
        int first = generation->first_found;
        while (task->verdict == COVER_FOUND && explorer.task < first &&
               !atomic_compare_exchange_weak(&generation->first_found, &first, explorer.task)) {
        }
    }
    arena_free(&explorer.bench.arena);
}

/* Replaces the tasks by their branches, unless they settle the matter. */
static enum cover_verdict harvest(struct generation *generation, struct column_set *found) {
    enum cover_verdict verdict = COVER_NONE;
    struct task open[TASKS_MAX];
    int32_t count = 0;
    for (int32_t i = 0; i < generation->count; i++) {
        const struct task *task = &generation->tasks[i];
        if (task->verdict != COVER_NONE && (verdict == COVER_NONE || verdict == COVER_UNKNOWN)) {
            verdict = task->verdict;
            *found = task->residue->taken;
        }
        if (task->branch) {
            open[count++] = (struct task){.residue = task->branch};
            open[count++] = (struct task){.residue = task->residue};
        } else {
            free(task->residue);
        }
    }
    for (generation->count = 0; generation->count < count; generation->count++) {
        generation->tasks[generation->count] = open[generation->count];
    }
    return verdict;
}

static int64_t residue_bytes(const struct residue *residue) {
    return (int64_t)sizeof *residue +
           (int64_t)sizeof(struct member) * (residue->rows.count + residue->columns.count);
}

/* Each has a bench, and a stack of residues that shrink with the budget. */
static int32_t affordable_workers(const struct bench *bench, const struct residue *residue) {
    const struct cover *whole = bench->whole;
    const int64_t bytes = BYTES_AN_ENTRY * (int64_t)cover_entries(whole) +
                          BYTES_A_LIST * (int64_t)(whole->rows.count + whole->columns.count) +
                          residue_bytes(residue) * residue->budget / 2;
    return (int32_t)min64(bench->pace.search->settings.threads, max64(WORKERS_BYTES / bytes, 2));
}

enum cover_verdict cover_in_tasks(struct bench *bench, struct residue *residue) {
    const int32_t workers = affordable_workers(bench, residue);
    const int64_t tasks = min64(TASKS_MAX, TASKS_BYTES / residue_bytes(residue));
    struct generation generation = {
        .model = bench, .tasks = {{.residue = residue_copy(residue)}}, .count = 1};
    enum cover_verdict verdict = generation.tasks[0].residue ? COVER_UNKNOWN : COVER_NO_MEMORY;
    while (verdict == COVER_UNKNOWN && pace_spend(&bench->pace, PACE_STEPS_BETWEEN_POLLS)) {
        generation.is_last = 2 * generation.count > tasks;
        generation.next = 0;
        generation.first_found = TASKS_MAX;
        parallel_run(min32(workers, generation.count), run_tasks, &generation);
        verdict = harvest(&generation, &residue->taken);
    }
    for (int32_t i = 0; i < generation.count; i++) {
        free(generation.tasks[i].residue);
    }
    return verdict;
}
