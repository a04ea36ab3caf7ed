#include "engine/batch.h"

#include "base/clock.h"
#include "base/parallel.h"
#include "engine/solve.h"

#include <pthread.h>

/* Workers take turns to read a share of boards, solve their shares at once, and deliver them in the
 * order of reading. A share grows while boards are quick, so that the locks cost little, and
 * shrinks when they are slow, so that the work stays even. */
enum { SHARE_BOARDS = 256, SHARE_VALUES = 1 << 14 };
static const double SHARE_SECONDS = 0.002;

struct team {
    struct batch *batch;
    pthread_mutex_t read_lock;
    int64_t boards_read;
    gridlab_status read_status;
    pthread_mutex_t deliver_lock;
    pthread_cond_t delivered;
    int64_t boards_delivered;
    gridlab_status end_status;
    atomic_bool ended; /* nothing more is delivered */
};

struct batch_worker {
    struct team *team;
    int32_t share, read, solved;
    struct batch_board boards[SHARE_BOARDS];
    struct buffer text;
    struct search search;
    struct solution solution;
};

static void deliver_in_turn(struct batch_worker *worker, int64_t first, int32_t count,
                            gridlab_status status, bool urgent) {
    struct team *team = worker->team;
    pthread_mutex_lock(&team->deliver_lock);
    while (team->boards_delivered + 1 != first) {
        pthread_cond_wait(&team->delivered, &team->deliver_lock);
    }
    if (!team->ended) {
        const bool wanted =
            !worker->text.failed && team->batch->deliver(team->batch->user, &worker->text, urgent);
        team->end_status = worker->text.failed ? GRIDLAB_NO_MEMORY : status;
        team->ended = !wanted || status != GRIDLAB_OK;
    }
    team->boards_delivered += count;
    pthread_cond_broadcast(&team->delivered);
    pthread_mutex_unlock(&team->deliver_lock);
    buffer_clear(&worker->text);
}

/* Solves and delivers the boards that the worker holds, the first of which has number `first`. */
static void finish_boards(struct batch_worker *worker, int64_t first, bool urgent) {
    const struct batch *batch = worker->team->batch;
    const double start = clock_seconds();
    gridlab_status status = GRIDLAB_OK;
    for (int32_t i = worker->solved; i < worker->read && status == GRIDLAB_OK; i++) {
        status = engine_solve(batch->problem, batch->method, &worker->boards[i].instance,
                              &worker->search, &worker->solution);
        if (status == GRIDLAB_OK) {
            batch->describe(batch->user, &worker->boards[i], &worker->solution, &worker->text);
        }
    }
    const bool slow = clock_seconds() - start > SHARE_SECONDS;
    worker->share = slow ? 1 : min32(2 * worker->share, SHARE_BOARDS);
    deliver_in_turn(worker, first, worker->read - worker->solved, status, urgent || slow);
    worker->solved = worker->read;
}

void batch_catch_up(struct batch *batch) {
    struct batch_worker *worker = batch->reading;
    finish_boards(worker, worker->team->boards_read + 1 - (worker->read - worker->solved), true);
}

static void read_share(struct batch_worker *worker) {
    struct team *team = worker->team;
    struct batch *batch = team->batch;
    batch->reading = worker;
    worker->read = worker->solved = 0;
    for (int32_t values = 0; team->read_status == GRIDLAB_OK && !team->ended &&
                             worker->read < worker->share && values < SHARE_VALUES;) {
        struct batch_board *board = &worker->boards[worker->read];
        team->read_status = reader_next(batch->reader, &board->instance);
        if (team->read_status == GRIDLAB_OK) {
            board->number = ++team->boards_read;
            board->remarks = *reader_remarks(batch->reader);
            if (board->remarks.outside_judge && batch->on_outside) {
                batch->on_outside(batch->user, &board->instance);
            }
            values += instance_size(&board->instance);
            worker->read++;
        }
    }
}

/* Only the first place keeps a large board's memory, or in time all of them might. */
static void release_large_board(struct batch_worker *worker) {
    if (worker->read > 1 && worker->boards[worker->read - 1].instance.capacity > SHARE_VALUES) {
        instance_free(&worker->boards[worker->read - 1].instance);
    }
}

static void work(void *shared, int32_t index) {
    (void)index;
    struct team *team = shared;
    struct batch_worker worker = {
        .team = team, .share = 1, .search.settings = team->batch->settings};
    worker.search.settings.threads = 1;
    do {
        pthread_mutex_lock(&team->read_lock);
        read_share(&worker);
        pthread_mutex_unlock(&team->read_lock);
        if (worker.solved < worker.read) {
            finish_boards(&worker, worker.boards[worker.solved].number, false);
        }
        release_large_board(&worker);
    } while (worker.read > 0);
    for (int32_t i = 0; i < SHARE_BOARDS; i++) {
        instance_free(&worker.boards[i].instance);
    }
    buffer_free(&worker.text);
}

gridlab_status batch_run(struct batch *batch) {
    struct team team = {.batch = batch,
                        .read_lock = PTHREAD_MUTEX_INITIALIZER,
                        .deliver_lock = PTHREAD_MUTEX_INITIALIZER,
                        .delivered = PTHREAD_COND_INITIALIZER};
    parallel_run(max32(batch->settings.threads, 1), work, &team);
    batch->reading = NULL;
    return team.ended ? team.end_status : team.read_status;
}
