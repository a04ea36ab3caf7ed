#include "tetromino/rules.h"

gridlab_status tetromino_random(struct recipe *recipe, struct instance *board) {
    const int32_t rows = recipe->rows ? recipe->rows : random_between(&recipe->random, 4, 500);
    const int32_t columns =
        recipe->columns ? recipe->columns : random_between(&recipe->random, 4, 500);
    if (instance_resize(board, rows, columns, 0) != GRIDLAB_OK) {
        return GRIDLAB_NO_MEMORY;
    }
    for (int32_t i = 0; i < instance_cells(board); i++) {
        board->values[i] = random_between(&recipe->random, 1, 1000);
    }
    return GRIDLAB_OK;
}
