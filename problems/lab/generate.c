#include "lab/cells.h"
#include "lab/lab.h"

gridlab_status lab_random(struct recipe *recipe, struct instance *instance) {
    struct random *random = &recipe->random;
    const int32_t rows = recipe->rows ? recipe->rows : random_between(random, 3, 8);
    const int32_t columns = recipe->columns ? recipe->columns : random_between(random, 3, 8);
    if (instance_resize(instance, rows, columns, 0) != GRIDLAB_OK) {
        return GRIDLAB_NO_MEMORY;
    }
    const int32_t cells = rows * columns;
    const int32_t viruses = random_between(random, 2, max32(2, min32(10, cells - 3)));
    const int32_t walls = random_between(random, 0, 60);
    for (int32_t i = 0; i < cells; i++) {
        const bool wall = i >= viruses + 3 && random_percent(random, walls);
        instance->values[i] = i < viruses ? VIRUS : wall ? WALL : EMPTY;
    }
    random_shuffle(random, instance->values, cells);
    return GRIDLAB_OK;
}
