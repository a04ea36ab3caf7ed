#include "lab3/fast/fast.h"

#include "lab3/fast/lockstep.h"
#include "lab3/fast/radius.h"

gridlab_status lab3_fill_fast(const struct instance *instance, bool spots_must_be_filled,
                              struct search *search, struct solution *solution) {
    const struct search_settings *settings = &search->settings;
    struct checkerboard board;
    if (!settings->force_large &&
        checkerboard_pack(instance, spots_must_be_filled, settings->cpu, &board)) {
        lab3_solve_in_lockstep(&board, instance->parameter, settings->cpu, solution);
        return GRIDLAB_OK;
    }
    return lab3_solve_by_radius(instance, spots_must_be_filled, search, solution);
}

gridlab_status lab3_fast(const struct instance *instance, struct search *search,
                         struct solution *solution) {
    return lab3_fill_fast(instance, false, search, solution);
}
