/* One function on several threads. */
#ifndef GRIDLAB_BASE_PARALLEL_H
#define GRIDLAB_BASE_PARALLEL_H

#include <stdint.h>

enum { THREADS_MAX = 256 };

typedef void (*worker_fn)(void *shared, int32_t worker);

/* Runs `work` once for each worker below `workers` and waits for all; the caller is worker 0.
 * A worker whose thread cannot be started runs on the caller afterwards, so no worker may wait for
 * another to start: share the work through a counter. */
void parallel_run(int32_t workers, worker_fn work, void *shared);

#endif
