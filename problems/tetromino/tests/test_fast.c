#include "support/check.h"
#include "tetromino/fast/sweep.h"

extern const gridlab_problem tetromino_problem;
static const gridlab_problem *const problem = &tetromino_problem;

enum { BILLION = 1000000000 };

enum texture { JUDGE, TIES, WIDE, NEGATIVE, SPIKES, SQUARES, STEPS_OF_SEVEN, TEXTURE_COUNT };

static int32_t draw_value(struct random *random, enum texture texture) {
    const int32_t value = random_between(random, 1, 1000);
    switch (texture) {
    case TIES:
        return 1 + value % 3;
    case WIDE:
        return random_between(random, -BILLION, BILLION);
    case NEGATIVE:
        return -value;
    case SPIKES:
        return value > 850 ? 1000 : 0;
    case SQUARES:
        return value * value;
    case STEPS_OF_SEVEN:
        return value % 5 * 7 - 10;
    default:
        return value;
    }
}

static void fill(struct instance *board, int32_t cells, gridlab_cell size, int32_t value) {
    problem_prepare(problem, cells, board);
    assert_ok(instance_resize(board, size.row, size.column, 0));
    for (int32_t i = 0; i < instance_cells(board); i++) {
        board->values[i] = value;
    }
}

static void scatter(struct instance *board, struct random *random, int32_t texture) {
    for (int32_t i = 0; i < instance_cells(board); i++) {
        board->values[i] = draw_value(random, (enum texture)(texture % TEXTURE_COUNT));
    }
}

static void solve(const struct instance *board, struct search_settings settings,
                  struct solution *solution) {
    struct search search = {.settings = settings};
    assert_ok(engine_solve(problem, GRIDLAB_FAST, board, &search, solution));
    assert_witness_replays(problem, board, solution);
}

static void small_boards_agree_with_plain(void **state) {
    (void)state;
    struct random random = {1};
    struct instance board = {0};
    for (int32_t round = 0; round < 1500; round++) {
        const int32_t cells = round % 3 == 0 ? 4 : random_between(&random, 1, 10);
        const int32_t rows = random_between(&random, 1, cells > 7 ? 5 : 9);
        fill(&board, cells, (gridlab_cell){rows, random_between(&random, 1, cells > 7 ? 5 : 9)}, 0);
        scatter(&board, &random, round);
        assert_solvers_agree(problem, &board);
    }
    instance_free(&board);
}

/* Random growth reaches all 19 orientations, and a start near an end presses them against it. */
static void plant_piece(struct instance *board, struct random *random, int32_t value) {
    const int32_t inset = random_between(random, 0, 3);
    gridlab_cell piece[SWEEP_CELLS] = {{random_between(random, 0, board->rows - 1), inset}};
    piece[0].column = random_percent(random, 75) ? board->columns - 1 - inset : inset;
    board->values[instance_index(board, piece[0])] = value;
    for (int32_t size = 1; size < SWEEP_CELLS;) {
        gridlab_cell cell = piece[random_between(random, 0, size - 1)];
        int32_t *moved = random_percent(random, 50) ? &cell.row : &cell.column;
        *moved += random_percent(random, 50) ? 1 : -1;
        if (instance_holds(board, cell) && board->values[instance_index(board, cell)] != value) {
            board->values[instance_index(board, cell)] = value;
            piece[size++] = cell;
        }
    }
}

static void pieces_are_found_across_the_ends_of_vectors(void **state) {
    (void)state;
    static const int32_t widths[] = {4, 31, 32, 33, 34, 63, 64, 66};
    struct random random = {2};
    struct instance board = {0};
    struct solution solution;
    for (int32_t round = 0; round < 6000; round++) {
        fill(&board, SWEEP_CELLS, (gridlab_cell){4, widths[round % COUNT_OF(widths)]}, 1);
        plant_piece(&board, &random, SWEEP_VALUE_MAX);
        for (enum cpu_level cpu = CPU_PORTABLE; cpu <= cpu_detect(); cpu++) {
            solve(&board, (struct search_settings){.cpu = cpu}, &solution);
            assert_int_equal(solution.answer, SWEEP_CELLS * SWEEP_VALUE_MAX);
        }
    }
    instance_free(&board);
}

static void one_value_too_wide_for_a_lane_is_noticed_anywhere(void **state) {
    (void)state;
    static const int32_t values[] = {SWEEP_VALUE_MAX + 1, 1 << 15, 1 << 16, BILLION, -1};
    struct instance board = {0};
    for (int32_t i = 0; i < COUNT_OF(values); i++) {
        for (int32_t cell = 0; cell < 3 * 35; cell++) {
            fill(&board, SWEEP_CELLS, (gridlab_cell){3, 35}, 0);
            board.values[cell] = values[i];
            assert_int_equal(assert_solvers_agree(problem, &board), max32(values[i], 0));
        }
    }
    instance_free(&board);
}

static void the_widest_sums_do_not_overflow(void **state) {
    (void)state;
    struct instance board = {0};
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        fill(&board, 32, (gridlab_cell){1, 40}, sign * BILLION);
        board.values[20] = -sign * BILLION;
        assert_int_equal(assert_solvers_agree(problem, &board), (int64_t)sign * BILLION * 30);
    }
    instance_free(&board);
}

/* On two rows a piece takes the top, the bottom or both cells of each of a run of columns. */
static int64_t heaviest_on_two_rows(const struct instance *board) {
    const int64_t none = INT64_MIN / 2;
    int64_t best = none, ending[33][4];
    for (int32_t i = 0; i < 33 * 4; i++) {
        ending[i / 4][i % 4] = none;
    }
    for (int32_t column = 0; column < board->columns; column++) {
        for (int32_t size = board->option; size > 0; size--) {
            for (int32_t used = 1; used <= 3; used++) {
                const int32_t before = size - (used == 3 ? 2 : 1);
                int64_t sum = before == 0 ? 0 : none;
                for (int32_t last = 1; last <= 3 && before > 0; last++) {
                    sum = last & used ? max64(sum, ending[before][last]) : sum;
                }
                sum += used & 1 ? *instance_at(board, 0, column) : 0;
                sum += used & 2 ? *instance_at(board, 1, column) : 0;
                ending[size][used] = sum;
                best = size == board->option ? max64(best, sum) : best;
            }
        }
    }
    return best;
}

static void large_pieces_agree_with_a_recurrence_on_two_rows(void **state) {
    (void)state;
    struct random random = {3};
    struct instance board = {0};
    struct solution solution;
    for (int32_t round = 0; round < 400; round++) {
        fill(&board, 11 + round % 22, (gridlab_cell){2, random_between(&random, 16, 90)}, 0);
        scatter(&board, &random, round);
        solve(&board, (struct search_settings){0}, &solution);
        assert_int_equal(solution.outcome, GRIDLAB_OPTIMAL);
        assert_int_equal(solution.answer, heaviest_on_two_rows(&board));
    }
    instance_free(&board);
}

static void neither_threads_nor_turning_the_board_change_the_result(void **state) {
    (void)state;
    struct random random = {4};
    struct instance board = {0}, turned = {0};
    struct solution alone, other;
    for (int32_t round = 0; round < 70; round++) {
        fill(&board, 12 + round % 10, (gridlab_cell){37, 50}, 0);
        scatter(&board, &random, round);
        solve(&board, (struct search_settings){0}, &alone);
        solve(&board, (struct search_settings){.threads = 2 + round % 4}, &other);
        assert_int_equal(other.outcome, GRIDLAB_OPTIMAL);
        assert_memory_equal(alone.witness.cells, other.witness.cells,
                            (size_t)board.option * sizeof(gridlab_cell));

        fill(&turned, board.option, (gridlab_cell){board.columns, board.rows}, 0);
        for (int32_t i = 0; i < instance_cells(&board); i++) {
            const gridlab_cell cell = instance_cell(&board, i);
            *instance_at(&turned, cell.column, board.rows - 1 - cell.row) = board.values[i];
        }
        solve(&turned, (struct search_settings){0}, &other);
        assert_int_equal(other.answer, alone.answer);
    }
    instance_free(&board);
    instance_free(&turned);
}

static void a_stopped_search_brackets_the_optimum(void **state) {
    (void)state;
    struct random random = {5};
    struct instance board = {0};
    struct solution whole, cut;
    fill(&board, 26, (gridlab_cell){120, 120}, 0);
    scatter(&board, &random, JUDGE);
    solve(&board, (struct search_settings){0}, &whole);
    int32_t stopped = 0;
    for (int32_t doublings = 0; doublings < 26; doublings++) {
        const double seconds = 1e-9 * (1 << doublings);
        solve(&board, (struct search_settings){.threads = 2, .time_limit = seconds}, &cut);
        assert_true(cut.has_answer && cut.answer <= whole.answer && whole.answer <= cut.bound);
        assert_int_equal(cut.outcome == GRIDLAB_STOPPED, cut.answer < cut.bound);
        stopped += cut.outcome == GRIDLAB_STOPPED;
    }
    assert_true(stopped > 0);
    instance_free(&board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_boards_agree_with_plain),
        cmocka_unit_test(pieces_are_found_across_the_ends_of_vectors),
        cmocka_unit_test(one_value_too_wide_for_a_lane_is_noticed_anywhere),
        cmocka_unit_test(the_widest_sums_do_not_overflow),
        cmocka_unit_test(large_pieces_agree_with_a_recurrence_on_two_rows),
        cmocka_unit_test(neither_threads_nor_turning_the_board_change_the_result),
        cmocka_unit_test(a_stopped_search_brackets_the_optimum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
