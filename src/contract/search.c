#include "contract/search.h"

#include "base/clock.h"

#include <sched.h>

static const double SECONDS_BETWEEN_CALLS = 0.02;

/* A flag, not a mutex, so that a zeroed search is ready for use. It is held only briefly. */
static bool try_lock(struct search *search) {
    return !atomic_exchange_explicit(&search->busy, true, memory_order_acquire);
}

static void lock(struct search *search) {
    while (!try_lock(search)) {
        sched_yield();
    }
}

static void unlock(struct search *search) {
    atomic_store_explicit(&search->busy, false, memory_order_release);
}

void search_end(struct search *search) {
    arena_free(&search->arena);
    atomic_store_explicit(&search->stopped, false, memory_order_relaxed);
    search->started = search->next_call = 0;
    search->progress = (gridlab_progress){0};
}

static bool may_go_on(struct search *search) {
    const struct search_settings *settings = &search->settings;
    const double now = clock_seconds();
    if (search->started == 0) {
        search->started = now;
    }
    search->progress.seconds = now - search->started;
    if (settings->time_limit > 0 && search->progress.seconds >= settings->time_limit) {
        return false;
    }
    if (!settings->on_progress || now < search->next_call) {
        return true;
    }
    search->next_call = now + SECONDS_BETWEEN_CALLS;
    return settings->on_progress(settings->user, &search->progress);
}

bool search_should_stop(struct search *search) {
    const bool watched = search->settings.time_limit > 0 || search->settings.on_progress;
    if (watched && try_lock(search)) {
        if (!atomic_load(&search->stopped) && !may_go_on(search)) {
            atomic_store(&search->stopped, true);
        }
        unlock(search);
    }
    return atomic_load(&search->stopped);
}

void search_report_answer(struct search *search, int64_t answer) {
    lock(search);
    search->progress.has_answer = true;
    search->progress.answer = answer;
    unlock(search);
}

void search_report_bound(struct search *search, int64_t bound) {
    lock(search);
    search->progress.bound = bound;
    unlock(search);
}
