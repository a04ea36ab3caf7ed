#include "tetromino/fast/large.h"

#include "base/numbers.h"
#include "base/parallel.h"
#include "tetromino/fast/branch.h"

#include <pthread.h>

enum { TILE = 16, BRANCHES_BETWEEN_POLLS = 4 };

/* A heavier piece makes the roots far fewer, so short searches look for one first. */
enum { DIVE_ROOTS = 8, DIVE_BRANCHES = 64, DIVE_ROUNDS = 8 };

enum { NO_ROOT = -1 };

struct hunt {
    const struct instance *instance;
    struct search *search;
    struct roots roots;
    int64_t step; /* any two pieces' sums differ by a multiple of it */
    struct brancher *branchers[THREADS_MAX];

    pthread_mutex_t lock; /* guards the rest while threads run */
    struct piece best;
    int32_t best_root; /* the earliest found to reach that sum, or NO_ROOT */
    int32_t next_root;
    int32_t working[THREADS_MAX]; /* each thread's root, until it has been searched in full */
    int32_t workers;
    int64_t bound;
};

/* One search round one root. */
struct errand {
    struct hunt *hunt;
    int32_t root;
    int64_t branches;
    int64_t wanted;
};

/* The step rule: a piece heavier than the best is heavier by a whole step. */
static int64_t common_step(int64_t step, int64_t difference) {
    while (difference != 0) {
        const int64_t rest = step % difference;
        step = difference;
        difference = rest;
    }
    return step < 0 ? -step : step;
}

static void keep_if_heavier(struct hunt *hunt, const struct piece *piece) {
    if (piece->sum > hunt->best.sum) {
        hunt->best = *piece;
        search_report_answer(hunt->search, piece->sum);
    }
}

static void lower_bound_to(struct hunt *hunt, int64_t bound) {
    const int64_t steps_above = max64(bound - hunt->best.sum, 0) / hunt->step;
    hunt->bound = min64(hunt->bound, hunt->best.sum + steps_above * hunt->step);
    search_report_bound(hunt->search, hunt->bound);
}

/* Finds the step, and a first bound from the heaviest cell. */
static void scan_values(struct hunt *hunt) {
    const struct instance *instance = hunt->instance;
    const int32_t *values = instance->values, cells = instance_cells(instance);
    int32_t heaviest = values[0];
    for (int32_t cell = 0; cell < cells; cell++) {
        heaviest = max32(heaviest, values[cell]);
    }
    hunt->bound = (int64_t)heaviest * instance->option;
    search_report_bound(hunt->search, hunt->bound);
    int64_t step = 0;
    for (int32_t cell = 0; cell < cells && step != 1; cell++) {
        step = common_step((int64_t)heaviest - values[cell], step);
        if (cell % (1 << 18) == 0 && search_should_stop(hunt->search)) {
            step = 1;
        }
    }
    hunt->step = max64(step, 1);
}

static gridlab_cell heaviest_in_tile(const struct instance *instance, gridlab_cell corner) {
    gridlab_cell heaviest = corner;
    int32_t most = INT32_MIN;
    for (int32_t row = corner.row; row < min32(corner.row + TILE, instance->rows); row++) {
        const int32_t *values = &instance->values[row * instance->columns];
        for (int32_t column = corner.column;
             column < min32(corner.column + TILE, instance->columns); column++) {
            if (values[column] > most) {
                most = values[column];
                heaviest = (gridlab_cell){row, column};
            }
        }
    }
    return heaviest;
}

static bool is_over(struct hunt *hunt) {
    return hunt->best.sum == hunt->bound || search_should_stop(hunt->search);
}

/* Always leaves a piece, even when the search is stopped at once. */
static void grow_greedily(struct hunt *hunt) {
    const struct instance *instance = hunt->instance;
    for (int32_t row = 0; row < instance->rows && (row == 0 || !is_over(hunt)); row += TILE) {
        for (int32_t column = 0; column < instance->columns; column += TILE) {
            const struct piece piece = tetromino_greedy_piece(
                instance, heaviest_in_tile(instance, (gridlab_cell){row, column}));
            keep_if_heavier(hunt, &piece);
        }
    }
}

static int64_t wanted_in_dive(void *user) {
    struct errand *errand = user;
    const bool over = ++errand->branches > DIVE_BRANCHES || is_over(errand->hunt);
    return over ? QUEST_OVER : errand->hunt->best.sum + errand->hunt->step;
}

static void found_in_dive(void *user, const struct piece *piece) {
    keep_if_heavier(((struct errand *)user)->hunt, piece);
}

/* On one thread, so that the roots and the piece to beat are the same on any number. */
static void settle_roots(struct hunt *hunt) {
    struct roots *roots = &hunt->roots;
    for (int32_t round = 1; !is_over(hunt); round++) {
        const int64_t before = hunt->best.sum;
        if (!roots_find(roots, before + hunt->step - 1, hunt->search)) {
            return;
        }
        lower_bound_to(hunt, roots_bound(roots, 0));
        if (round == DIVE_ROUNDS || roots->count <= DIVE_ROOTS) {
            return;
        }
        for (int32_t root = 0; root < DIVE_ROOTS; root++) {
            struct errand errand = {.hunt = hunt};
            brancher_search(hunt->branchers[0], roots, root,
                            (struct quest){wanted_in_dive, found_in_dive, &errand});
        }
        if (hunt->best.sum == before) {
            return;
        }
    }
}

/* A tie counts if it comes from an earlier root, so that the winning root is the same whichever
 * thread is quicker. The caller holds the lock. */
static int64_t wanted_of_root(const struct hunt *hunt, int32_t root) {
    return hunt->best.sum + (root < hunt->best_root ? 0 : hunt->step);
}

static int64_t wanted_in_proof(void *user) {
    struct errand *errand = user;
    struct hunt *hunt = errand->hunt;
    if (errand->wanted != QUEST_OVER && ++errand->branches % BRANCHES_BETWEEN_POLLS == 0) {
        pthread_mutex_lock(&hunt->lock);
        errand->wanted = wanted_of_root(hunt, errand->root);
        pthread_mutex_unlock(&hunt->lock);
        errand->wanted = search_should_stop(hunt->search) ? QUEST_OVER : errand->wanted;
    }
    return errand->wanted;
}

static void found_in_proof(void *user, const struct piece *piece) {
    struct errand *errand = user;
    struct hunt *hunt = errand->hunt;
    pthread_mutex_lock(&hunt->lock);
    if (piece->sum >= wanted_of_root(hunt, errand->root)) {
        keep_if_heavier(hunt, piece);
        hunt->best_root = errand->root;
    }
    errand->wanted = wanted_of_root(hunt, errand->root);
    pthread_mutex_unlock(&hunt->lock);
}

/* Marks the worker's last root as searched, and gives it the next. False if none is worth it. */
static bool take_errand(struct hunt *hunt, int32_t worker, struct errand *errand) {
    pthread_mutex_lock(&hunt->lock);
    const int32_t root = hunt->next_root;
    *errand = (struct errand){.hunt = hunt, .root = root, .wanted = wanted_of_root(hunt, root)};
    const bool worthwhile = roots_bound(&hunt->roots, root) >= errand->wanted;
    hunt->next_root += worthwhile;
    hunt->working[worker] = worthwhile ? root : INT32_MAX;
    int32_t first_open = hunt->next_root;
    for (int32_t other = 0; other < hunt->workers; other++) {
        first_open = min32(first_open, hunt->working[other]);
    }
    lower_bound_to(hunt, roots_bound(&hunt->roots, first_open));
    pthread_mutex_unlock(&hunt->lock);
    return worthwhile;
}

static void search_roots(void *shared, int32_t worker) {
    struct hunt *hunt = shared;
    struct errand errand;
    while (!search_should_stop(hunt->search) && take_errand(hunt, worker, &errand)) {
        brancher_search(hunt->branchers[worker], &hunt->roots, errand.root,
                        (struct quest){wanted_in_proof, found_in_proof, &errand});
    }
}

static int64_t wanted_again(void *user) {
    struct errand *errand = user;
    return search_should_stop(errand->hunt->search) ? QUEST_OVER : errand->wanted;
}

static void found_again(void *user, const struct piece *piece) {
    struct errand *errand = user;
    errand->hunt->best = *piece;
    errand->wanted = QUEST_OVER;
}

/* Which of a root's equal pieces comes first depends on when other threads raised the sum to beat.
 * A second search, for the known optimum, does not. */
static void settle_witness(struct hunt *hunt) {
    struct errand errand = {.hunt = hunt, .wanted = hunt->best.sum};
    brancher_search(hunt->branchers[0], &hunt->roots, hunt->best_root,
                    (struct quest){wanted_again, found_again, &errand});
}

static bool prove(struct hunt *hunt) {
    struct search *search = hunt->search;
    hunt->workers =
        min32(min32(max32(search->settings.threads, 1), THREADS_MAX), hunt->roots.count);
    for (int32_t worker = 0; worker < hunt->workers; worker++) {
        hunt->working[worker] = INT32_MAX;
        if (worker > 0) {
            hunt->branchers[worker] = brancher_new(hunt->instance->option, &search->arena);
        }
    }
    if (search->arena.failed || pthread_mutex_init(&hunt->lock, NULL) != 0) {
        return false;
    }
    parallel_run(hunt->workers, search_roots, hunt);
    pthread_mutex_destroy(&hunt->lock);
    if (hunt->best_root != NO_ROOT) {
        settle_witness(hunt);
    }
    return true;
}

gridlab_status tetromino_search(const struct instance *instance, struct search *search,
                                struct solution *solution) {
    struct hunt hunt = {
        .instance = instance, .search = search, .best.sum = INT64_MIN, .best_root = NO_ROOT};
    hunt.branchers[0] = brancher_new(instance->option, &search->arena);
    if (!roots_open(&hunt.roots, instance, &search->arena)) {
        return GRIDLAB_NO_MEMORY;
    }
    scan_values(&hunt);
    grow_greedily(&hunt);
    settle_roots(&hunt);
    if (!is_over(&hunt) && !prove(&hunt)) {
        return GRIDLAB_NO_MEMORY;
    }
    solution_prove(solution, GRIDLAB_OPTIMAL, hunt.best.sum);
    if (hunt.bound > hunt.best.sum) {
        solution->outcome = GRIDLAB_STOPPED;
        solution->bound = hunt.bound;
    }
    for (int32_t i = 0; i < hunt.best.size; i++) {
        witness_add(&solution->witness, hunt.best.cells[i]);
    }
    witness_sort(&solution->witness);
    return GRIDLAB_OK;
}
