/* Seeds are explored in rounds, and the clusters are packed after each. What a round leaves behind
 * does not depend on how its tasks fell to the threads. */
#include "lab/fast/crew.h"

#include "base/numbers.h"
#include "base/parallel.h"
#include "lab/fast/packing.h"

enum { FIRST_ROUND = 512, ROUND_GROWTH = 4, CHUNKS_A_ROUND = 1024, CHUNK_MAX = 64 };
/* With many walls the first seeds take most of the time, so each of them is several tasks. */
enum { DEALING_BUDGET = 12, DEALT_SEEDS = 32, PARTS = 8 };

/* The shares of the memory limit, 64 bytes a cell and 64 MB, that grow with threads or clusters. */
enum { CREW_BYTES_A_CELL = 24, CREW_BYTES = 36 << 20 };
enum { WORKER_BYTES_A_CELL = 12, SMALL_BOARD_BYTES_A_CELL = 44, SMALL_BOARD_CELLS = 1 << 16 };
enum { CELLS_A_STOCKED_WALL = 16, STOCKED_WALLS = 1 << 19 };

struct round {
    struct lab_crew *crew;
    const struct lab_seeds *list;
    int32_t dealt_seeds;
    int32_t end, chunk; /* in tasks */
    _Atomic int32_t next;
};

static int32_t affordable_workers(int64_t cells) {
    const int64_t each =
        WORKER_BYTES_A_CELL * cells + SMALL_BOARD_BYTES_A_CELL * min64(cells, SMALL_BOARD_CELLS);
    return (int32_t)min64((CREW_BYTES_A_CELL * cells + CREW_BYTES) / each, THREADS_MAX);
}

bool lab_crew_open(struct lab_crew *crew, const struct lab_maze *maze, struct lab_result *result) {
    struct search *search = result->search;
    const int32_t count = max32(1, min32(search->settings.threads, affordable_workers(maze->size)));
    const int32_t wall_limit = maze->size / CELLS_A_STOCKED_WALL + STOCKED_WALLS;
    *crew = (struct lab_crew){
        .maze = maze, .search = search, .result = result, .stock.wall_limit = wall_limit};
    crew->workers = ARENA_ARRAY(&search->arena, struct lab_worker, count);
    for (; !search->arena.failed && crew->worker_count < count; crew->worker_count++) {
        struct lab_explorer *explorer = &crew->workers[crew->worker_count].explorer;
        explorer->contest = &crew->contest;
        explorer->stock.wall_limit = wall_limit;
        lab_flow_open(&explorer->flow, maze, search);
    }
    return !search->arena.failed;
}

void lab_crew_close(struct lab_crew *crew) {
    for (int32_t i = 0; i < crew->worker_count; i++) {
        lab_flow_close(&crew->workers[i].explorer.flow);
        lab_stock_free(&crew->workers[i].explorer.stock);
    }
    lab_stock_free(&crew->stock);
}

/* Small piece: a cluster saves no more than its piece weighs, nor than the optimum of its walls.
 * Returns the most walls with which it could still be part of a better plan. */
static int32_t wall_limit(const struct lab_contest *contest, int32_t piece_weight, int32_t task) {
    for (int32_t walls = contest->budget; walls > 0; walls--) {
        const int32_t saved = walls < contest->budget
                                  ? min32(piece_weight, contest->most_saved[walls])
                                  : piece_weight;
        if (lab_beats_record(contest, saved + contest->most_saved[contest->budget - walls], task)) {
            return walls;
        }
    }
    return 0;
}

static void do_task(const struct round *round, struct lab_worker *worker, int32_t index) {
    const bool dealt = index < round->dealt_seeds * PARTS;
    const int32_t place =
        round->list->skipped + (dealt ? index / PARTS : index - round->dealt_seeds * (PARTS - 1));
    const struct lab_seed *seeds = round->list->seeds;
    const struct lab_task task = {
        .number = index + 1,
        .seed = seeds[place].cell,
        .wall_limit = wall_limit(&round->crew->contest, seeds[place].piece_weight, index + 1),
        .part = dealt ? index % PARTS : 0,
        .parts = dealt ? PARTS : 1};
    struct lab_flow *flow = &worker->explorer.flow;
    if (!lab_flow_spend(flow, 1) || task.wall_limit == 0) {
        return;
    }
    if (worker->given_up < 0) {
        lab_flow_reset(flow);
        worker->given_up = 0;
    }
    while (worker->given_up < place && !flow->halted) {
        lab_flow_give_up(flow, seeds[worker->given_up++].cell);
    }
    if (!flow->halted) {
        lab_explore(&worker->explorer, task);
    }
}

static void work(void *shared, int32_t index) {
    struct round *round = shared;
    struct lab_worker *worker = &round->crew->workers[index];
    while (!worker->explorer.flow.halted) {
        const int32_t first = atomic_fetch_add(&round->next, round->chunk);
        if (first >= round->end) {
            return;
        }
        for (int32_t task = first; task < min32(first + round->chunk, round->end); task++) {
            do_task(round, worker, task);
        }
    }
}

/* The worker whose next cluster comes from the earliest task, or NULL if all are gathered. */
static struct lab_worker *next_to_gather(const struct lab_crew *crew) {
    struct lab_worker *next = NULL;
    int32_t earliest = INT32_MAX;
    for (int32_t i = 0; i < crew->worker_count; i++) {
        struct lab_worker *worker = &crew->workers[i];
        const struct lab_stock *stock = &worker->explorer.stock;
        if (worker->gathered < stock->count && stock->clusters[worker->gathered].task < earliest) {
            earliest = stock->clusters[worker->gathered].task;
            next = worker;
        }
    }
    return next;
}

/* Takes over the workers' clusters that could still be part of a better plan, and packs them. */
static bool pack_round(struct lab_crew *crew) {
    const int32_t budget = crew->contest.budget;
    int32_t floors[LAB_WALLS_MAX] = {0};
    for (int32_t walls = 1; walls < budget; walls++) {
        floors[walls] = crew->plan.saved - crew->contest.most_saved[budget - walls];
    }
    lab_stock_sift(&crew->stock, floors);
    const int32_t old_count = crew->stock.count;
    for (int32_t i = 0; i < crew->worker_count; i++) {
        lab_stock_sift(&crew->workers[i].explorer.stock, floors);
    }
    for (struct lab_worker *worker; (worker = next_to_gather(crew));) {
        const struct lab_stock *own = &worker->explorer.stock;
        const struct lab_cluster cluster = own->clusters[worker->gathered++];
        if (!lab_stock_add(&crew->stock, cluster, &own->walls[cluster.first_wall])) {
            return false;
        }
    }
    return crew->stock.count == old_count ||
           lab_pack(&crew->stock, &crew->contest, &crew->workers[0].explorer.flow, &crew->plan);
}

static bool play_round(struct round *round) {
    struct lab_crew *crew = round->crew;
    crew->contest.record = lab_merit(crew->plan.saved, 0);
    for (int32_t i = 0; i < crew->worker_count; i++) {
        crew->workers[i].gathered = 0;
        crew->workers[i].explorer.best_merit = 0;
        lab_stock_clear(&crew->workers[i].explorer.stock);
    }
    parallel_run(crew->worker_count, work, round);
    for (int32_t i = 0; i < crew->worker_count; i++) {
        const struct lab_explorer *explorer = &crew->workers[i].explorer;
        crew->out_of_memory |= explorer->flow.out_of_memory;
        if (explorer->best_merit == crew->contest.record) {
            crew->plan = explorer->best;
        }
    }
    if (!crew->out_of_memory && !search_should_stop(crew->search)) {
        crew->out_of_memory = !pack_round(crew);
    }
    lab_result_offer(crew->result, &crew->plan, crew->contest.budget);
    return !crew->out_of_memory && !search_should_stop(crew->search);
}

bool lab_crew_explore(struct lab_crew *crew, const struct lab_seeds *list) {
    const int32_t seed_count = list->count - list->skipped;
    const int32_t dealt_seeds =
        crew->contest.budget < DEALING_BUDGET ? 0 : min32(seed_count, DEALT_SEEDS);
    const int32_t task_count = seed_count + dealt_seeds * (PARTS - 1);
    for (int32_t i = 0; i < crew->worker_count; i++) {
        crew->workers[i].given_up = -1;
    }
    for (int32_t first = 0; first < task_count;) {
        const int32_t end = min32(task_count, first * ROUND_GROWTH + FIRST_ROUND);
        const int32_t chunk = min32((end - first) / CHUNKS_A_ROUND + 1, CHUNK_MAX);
        struct round round = {crew, list, dealt_seeds, end, chunk, first};
        if (!play_round(&round)) {
            return false;
        }
        first = end;
    }
    return true;
}
