#include "base/parallel.h"

#include <assert.h>
#include <pthread.h>
#include <stdbool.h>

struct worker {
    pthread_t thread;
    worker_fn work;
    void *shared;
    int32_t index;
    bool started;
};

static void *run_worker(void *argument) {
    const struct worker *worker = argument;
    worker->work(worker->shared, worker->index);
    return NULL;
}

void parallel_run(int32_t workers, worker_fn work, void *shared) {
    assert(workers <= THREADS_MAX);
    struct worker team[THREADS_MAX];
    for (int32_t i = 1; i < workers; i++) {
        team[i] = (struct worker){.work = work, .shared = shared, .index = i};
        team[i].started = pthread_create(&team[i].thread, NULL, run_worker, &team[i]) == 0;
    }
    work(shared, 0);
    for (int32_t i = 1; i < workers; i++) {
        if (team[i].started) {
            pthread_join(team[i].thread, NULL);
        } else {
            work(shared, i);
        }
    }
}
