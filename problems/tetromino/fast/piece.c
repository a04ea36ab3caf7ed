#include "tetromino/fast/piece.h"

/* A bit for each cell within PIECE_MAX - 1 steps of the start. */
struct met {
    gridlab_cell start;
    uint64_t rows[2 * PIECE_MAX];
};

static bool meet_first_time(struct met *met, gridlab_cell cell) {
    uint64_t *row = &met->rows[cell.row - met->start.row + PIECE_MAX];
    const uint64_t bit = UINT64_C(1) << (cell.column - met->start.column + PIECE_MAX);
    const bool first = (*row & bit) == 0;
    *row |= bit;
    return first;
}

static int32_t value_at(const struct instance *instance, gridlab_cell cell) {
    return instance->values[instance_index(instance, cell)];
}

struct piece tetromino_greedy_piece(const struct instance *instance, gridlab_cell start) {
    struct piece piece = {.sum = value_at(instance, start), .size = 1, .cells = {start}};
    struct met met = {.start = start};
    gridlab_cell rim[SIDE_COUNT * PIECE_MAX] = {{0}};
    int32_t rim_size = 0;
    meet_first_time(&met, start);
    while (piece.size < instance->option) {
        for (int32_t side = 0; side < SIDE_COUNT; side++) {
            const gridlab_cell next = cell_beside(piece.cells[piece.size - 1], side);
            if (instance_holds(instance, next) && meet_first_time(&met, next)) {
                rim[rim_size++] = next;
            }
        }
        int32_t heaviest = 0;
        for (int32_t i = 1; i < rim_size; i++) {
            heaviest =
                value_at(instance, rim[i]) > value_at(instance, rim[heaviest]) ? i : heaviest;
        }
        piece.sum += value_at(instance, rim[heaviest]);
        piece.cells[piece.size++] = rim[heaviest];
        rim[heaviest] = rim[--rim_size];
    }
    return piece;
}
