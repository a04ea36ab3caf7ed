#include "judge/check.h"

#include "judge/hearing.h"
#include "judge/messages.h"
#include "judge/output.h"
#include "judge/verdict.h"

#include <stdlib.h>
#include <string.h>

struct classroom {
    struct runner *runner;
    struct test_list list;
    int list_error;
    struct hearing *hearings;
    int32_t count;
    const struct test **pool; /* the counterexamples so far, each once */
    int32_t pool_count;

    int32_t width;   /* slots for each hearing of this round */
    atomic_int next; /* hearing to take up */
    atomic_int done;
};

/* Making the list and compiling take about as long as each other. */
static void set_up(void *shared, int32_t worker) {
    struct classroom *room = shared;
    if (worker == 0) {
        hearing_build(&room->hearings[0]);
    } else {
        room->list_error = room->list.mode->prepare(&room->list, room->runner->slot_count);
    }
}

static void advance_hearings(void *shared, int32_t worker) {
    struct classroom *room = shared;
    for (int32_t i; (i = atomic_fetch_add(&room->next, 1)) < room->count;) {
        struct hearing *hearing = &room->hearings[i];
        hearing->first_slot = worker * room->width;
        hearing->width = room->width;
        const bool open = hearing->stage != STAGE_DONE;
        hearing_advance(hearing);
        if (open && hearing->stage == STAGE_DONE && hearing->quiet) {
            console_progress(room->list.plan->console,
                             MESSAGE(room->pool_count ? &msg_progress_sharing : &msg_progress_class,
                                     NUMBER(atomic_fetch_add(&room->done, 1) + 1),
                                     NUMBER(room->count)));
        }
    }
}

static int32_t count_open(const struct classroom *room) {
    int32_t open = 0;
    for (int32_t i = 0; i < room->count; i++) {
        open += room->hearings[i].stage != STAGE_DONE;
    }
    return open;
}

/* Programs share the slots. Between rounds, each that timed out runs again on its own. */
static void finish_hearings(struct classroom *room) {
    atomic_store(&room->done, room->count - count_open(room));
    for (int32_t open; (open = count_open(room)) > 0;) {
        const int32_t workers = min32(open, room->runner->slot_count);
        room->width = room->runner->slot_count / workers;
        atomic_store(&room->next, 0);
        parallel_run(workers, advance_hearings, room);
        for (int32_t i = 0; i < room->count; i++) {
            if (room->hearings[i].stage == STAGE_SUSPECT) {
                hearing_confirm(&room->hearings[i]);
            }
        }
    }
}

static int compare_inputs(const void *left, const void *right) {
    const struct buffer *a = &(*(const struct test *const *)left)->input;
    const struct buffer *b = &(*(const struct test *const *)right)->input;
    return a->size != b->size ? (a->size < b->size ? -1 : 1) : memcmp(a->data, b->data, a->size);
}

/* Adds the new counterexamples, in an order that owes nothing to the order of the files. */
static void fill_pool(struct classroom *room) {
    const int32_t first = room->pool_count;
    for (int32_t i = 0; i < room->count; i++) {
        const struct test *test = &room->hearings[i].failure.test;
        bool fresh = room->hearings[i].report->has_counterexample;
        for (int32_t j = 0; fresh && j < room->pool_count; j++) {
            fresh = !output_equal(&room->pool[j]->input, &test->input);
        }
        if (fresh) {
            room->pool[room->pool_count++] = test;
        }
    }
    qsort(room->pool + first, (size_t)(room->pool_count - first), sizeof(struct test *),
          compare_inputs);
}

/* A program that another's board breaks gets its own counterexample, which is shared in turn. */
static void share_counterexamples(struct classroom *room) {
    for (int32_t first = 0; !runner_interrupted(room->runner); first = room->pool_count) {
        fill_pool(room);
        if (room->pool_count == first) {
            return;
        }
        for (int32_t i = 0; i < room->count; i++) {
            hearing_share(&room->hearings[i], room->pool + first, room->pool_count - first);
        }
        finish_hearings(room);
    }
}

static void run_class(struct classroom *room, struct test *kept) {
    if (room->list.plan->problem) {
        parallel_run(2, set_up, room);
    } else {
        /* Here the build needs the list, which holds the helpers. */
        room->list_error = room->list.mode->prepare(&room->list, 1);
    }
    for (int32_t i = 0; room->list_error && i < room->count; i++) {
        verdict_give_up(room->hearings[i].report, room->list_error);
        room->hearings[i].stage = STAGE_DONE;
    }
    finish_hearings(room);
    if (room->count > 1) {
        share_counterexamples(room);
    }
    const struct hearing *first = &room->hearings[0];
    if (kept && first->report->has_counterexample) {
        verdict_give_up(first->report, test_copy(kept, &first->failure.test));
    }
    room->list.mode->release(&room->list);
}

bool check_programs(struct runner *runner, const struct check_plan *plan,
                    const struct submission *submissions, int32_t count, struct report *reports,
                    struct test *kept) {
    const struct mode *mode = !plan->problem ? &mode_stress : plan->exam ? &mode_exam : &mode_judge;
    struct classroom room = {.runner = runner,
                             .list = {.plan = plan, .mode = mode},
                             .hearings = calloc((size_t)count, sizeof *room.hearings),
                             .count = count,
                             .pool = calloc((size_t)count, sizeof(struct test *))};
    const bool ready = room.hearings && room.pool;
    if (ready) {
        for (int32_t i = 0; i < count; i++) {
            room.hearings[i] = (struct hearing){.plan = plan,
                                                .list = &room.list,
                                                .runner = runner,
                                                .width = 1,
                                                .quiet = count > 1,
                                                .report = &reports[i]};
            hearing_begin(&room.hearings[i], &submissions[i]);
        }
        run_class(&room, kept);
        for (int32_t i = 0; i < count; i++) {
            hearing_free(&room.hearings[i]);
        }
    }
    console_progress_clear();
    free(room.hearings);
    free(room.pool);
    return ready;
}
