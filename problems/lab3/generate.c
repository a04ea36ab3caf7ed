#include "lab/cells.h"
#include "lab3/lab3.h"

gridlab_status lab3_random(struct recipe *recipe, struct instance *instance) {
    struct random *random = &recipe->random;
    const int32_t side = recipe->rows ? recipe->rows : random_between(random, 4, 50);
    if (instance_resize(instance, side, side, 0) != GRIDLAB_OK) {
        return GRIDLAB_NO_MEMORY;
    }
    const int32_t cells = side * side;
    const int32_t viruses = random_between(random, 1, min32(10, cells));
    const int32_t walls = random_between(random, 0, 30);
    instance->parameter = random_between(random, 1, viruses);
    for (int32_t i = 0; i < cells; i++) {
        instance->values[i] = i < viruses ? VIRUS : random_percent(random, walls) ? WALL : EMPTY;
    }
    random_shuffle(random, instance->values, cells);
    return GRIDLAB_OK;
}
