#include "teen-shark/rules.h"

gridlab_status shark_random(struct recipe *recipe, struct instance *board) {
    if (instance_resize(board, board->option, board->option, 0) != GRIDLAB_OK) {
        return GRIDLAB_NO_MEMORY;
    }
    int32_t fish[FISH_MAX];
    for (int32_t i = 0; i < FISH_MAX; i++) {
        fish[i] = i + 1;
    }
    random_shuffle(&recipe->random, fish, instance_cells(board));
    for (int32_t i = 0; i < instance_cells(board); i++) {
        board->values[2 * i] = fish[i];
        board->values[2 * i + 1] = random_between(&recipe->random, 1, HEADINGS);
    }
    return GRIDLAB_OK;
}
