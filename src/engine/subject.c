#include "engine/subject.h"

#include "base/clock.h"
#include "engine/solve.h"

#include <stdlib.h>

/* Past 32 MB of values, only boards of up to SMALL_BOARD values are still kept. */
enum { EVIDENCE_VALUES = 8 << 20, SMALL_BOARD = 1024 };

static gridlab_status make_room(struct evidence *evidence) {
    if (evidence->count == evidence->capacity) {
        const int32_t capacity = max32(64, 2 * evidence->capacity);
        struct trial *trials = realloc(evidence->trials, (size_t)capacity * sizeof *trials);
        if (!trials) {
            return GRIDLAB_NO_MEMORY;
        }
        evidence->trials = trials;
        evidence->capacity = capacity;
    }
    return GRIDLAB_OK;
}

gridlab_status evidence_add(struct evidence *evidence, const struct trial *trial) {
    const int32_t size = instance_size(trial->instance);
    if ((evidence->values > EVIDENCE_VALUES && size > SMALL_BOARD) ||
        evidence_find(evidence, trial->instance)) {
        return GRIDLAB_OK;
    }
    struct instance *copy = calloc(1, sizeof *copy);
    if (!copy || make_room(evidence) != GRIDLAB_OK ||
        instance_copy(copy, trial->instance) != GRIDLAB_OK) {
        free(copy);
        return GRIDLAB_NO_MEMORY;
    }
    evidence->trials[evidence->count] = *trial;
    evidence->trials[evidence->count++].instance = copy;
    evidence->values += size;
    return GRIDLAB_OK;
}

const struct trial *evidence_find(const struct evidence *evidence,
                                  const struct instance *instance) {
    for (int32_t i = 0; i < evidence->count; i++) {
        if (instance_equal(evidence->trials[i].instance, instance)) {
            return &evidence->trials[i];
        }
    }
    return NULL;
}

void evidence_free(struct evidence *evidence) {
    for (int32_t i = 0; i < evidence->count; i++) {
        struct instance *copy = (struct instance *)evidence->trials[i].instance;
        instance_free(copy);
        free(copy);
    }
    free(evidence->trials);
    *evidence = (struct evidence){0};
}

gridlab_status trial_prepare(const gridlab_problem *problem, const struct instance *instance,
                             struct trial *trial) {
    struct search search = SEARCH_DEFAULT;
    struct solution solution;
    const gridlab_status status = engine_solve(problem, GRIDLAB_FAST, instance, &search, &solution);
    *trial = (struct trial){.instance = instance, .expected = solution.answer};
    return status;
}

bool deadline_has_passed(double deadline) {
    return deadline > 0 && clock_seconds() >= deadline;
}
