/* Solves a stream of boards on several threads, in order and in constant memory. */
#ifndef GRIDLAB_ENGINE_BATCH_H
#define GRIDLAB_ENGINE_BATCH_H

#include "reader/reader.h"

struct batch_board {
    int64_t number; /* from 1 */
    struct instance instance;
    struct remarks remarks;
};

struct batch_worker;

struct batch {
    const gridlab_problem *problem;
    gridlab_method method;
    struct search_settings settings; /* its threads take a board each */
    struct reader *reader;

    /* Optional: told of each board that is outside the judge's limits, in order. */
    void (*on_outside)(void *user, const struct instance *instance);
    /* Adds a board's result to the text. Several threads call it at once. */
    void (*describe)(void *user, const struct batch_board *board, const struct solution *solution,
                     struct buffer *text);
    /* Gets the texts in order, one at a time. `urgent` says that no more may come for a while.
     * Returns false to end the batch. */
    bool (*deliver)(void *user, const struct buffer *text, bool urgent);
    void *user;

    struct batch_worker *reading; /* the engine's own */
};

/* Returns what ended it: GRIDLAB_END, a failure of the reader or of memory, or GRIDLAB_OK if
 * `deliver` did. The results before a failure have been delivered. */
gridlab_status batch_run(struct batch *batch);

/* For the reader's source, before it waits: delivers every board that has been read so far. */
void batch_catch_up(struct batch *batch);

#endif
