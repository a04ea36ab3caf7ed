#include "tetromino/fast/fast.h"

#include "tetromino/fast/large.h"
#include "tetromino/fast/sweep.h"

gridlab_status tetromino_fast(const struct instance *instance, struct search *search,
                              struct solution *solution) {
    if (instance_cells(instance) < instance->option) {
        solution->outcome = GRIDLAB_IMPOSSIBLE;
        return GRIDLAB_OK;
    }
    if (instance->option == SWEEP_CELLS && !search->settings.force_large &&
        tetromino_sweep(instance, search, solution)) {
        return GRIDLAB_OK;
    }
    return tetromino_search(instance, search, solution);
}
