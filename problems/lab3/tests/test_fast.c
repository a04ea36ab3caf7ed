#include "lab3/fast/cell_kinds.h"
#include "support/check.h"

extern const gridlab_problem lab2_problem, lab3_problem;

static void clear_board(int32_t side, int32_t active, struct instance *board) {
    problem_prepare(&lab3_problem, 0, board);
    assert_ok(instance_resize(board, side, side, 0));
    board->parameter = active;
}

static void scatter_viruses(struct random *random, int32_t viruses, struct instance *board) {
    while (viruses > 0) {
        int32_t *cell = &board->values[random_between(random, 0, instance_cells(board) - 1)];
        viruses -= *cell != KIND_VIRUS;
        *cell = KIND_VIRUS;
    }
}

static void scatter_walls(struct random *random, int32_t percent, struct instance *board) {
    for (int32_t cell = 0; cell < instance_cells(board); cell++) {
        board->values[cell] = random_percent(random, percent) ? KIND_WALL : KIND_EMPTY;
    }
}

/* Rows of wall with a gap at alternate ends, or with none: a corridor, or rooms. */
static void add_partitions(bool with_gaps, int32_t spacing, struct instance *board) {
    for (int32_t row = spacing - 1; row < board->rows; row += spacing) {
        const int32_t gap = row / spacing % 2 == 0 ? board->columns - 1 : 0;
        for (int32_t column = 0; column < board->columns; column++) {
            *instance_at(board, row, column) = with_gaps && column == gap ? KIND_EMPTY : KIND_WALL;
        }
    }
}

static int64_t assert_both_problems_agree(const struct instance *board) {
    assert_solvers_agree(&lab2_problem, board);
    return assert_solvers_agree(&lab3_problem, board);
}

static void small_boards_match_the_plain_solver(void **state) {
    (void)state;
    struct random random = {1};
    struct instance board = {0};
    int32_t possible = 0;
    for (int32_t i = 0; i < 400; i++) {
        const int32_t side = random_between(&random, 1, 12);
        const int32_t viruses = random_between(&random, 1, min32(side * side, 12));
        clear_board(side, random_between(&random, 1, viruses), &board);
        scatter_walls(&random, i % 5 == 0 ? 90 : i % 30, &board);
        scatter_viruses(&random, viruses, &board);
        possible += assert_both_problems_agree(&board) >= 0;
    }
    assert_in_range(possible, 100, 380);
    instance_free(&board);
}

static void every_side_up_to_and_past_a_word_matches(void **state) {
    (void)state;
    struct random random = {2};
    struct instance board = {0};
    for (int32_t side = 13; side <= 67; side++) {
        clear_board(side, 2, &board);
        scatter_walls(&random, 3, &board);
        scatter_viruses(&random, 6, &board);
        assert_both_problems_agree(&board);
    }
    instance_free(&board);
}

static void winding_corridor_is_walked_to_its_end(void **state) {
    (void)state;
    struct instance board = {0};
    for (int32_t side = 49; side <= 81; side += 16) {
        clear_board(side, 1, &board);
        add_partitions(true, 2, &board);
        board.values[0] = board.values[1] = KIND_VIRUS;
        const int32_t corridor = side * (side + 1) / 2 + side / 2;
        assert_int_equal(assert_both_problems_agree(&board), corridor - 2);
    }
    instance_free(&board);
}

static void each_room_needs_a_virus_of_its_own(void **state) {
    (void)state;
    struct instance board = {0};
    for (int32_t active = 1; active <= 8; active++) {
        clear_board(19, active, &board);
        add_partitions(false, 5, &board);
        for (int32_t room = 0; room < 4; room++) {
            *instance_at(&board, 5 * room, room) = *instance_at(&board, 5 * room + 2, 15) =
                KIND_VIRUS;
        }
        assert_int_equal(assert_both_problems_agree(&board) >= 0, active >= 4);
    }
    instance_free(&board);
}

static void board_of_4096_viruses_is_solved(void **state) {
    (void)state;
    struct instance board = {0};
    struct search search = SEARCH_DEFAULT;
    struct solution solution;
    clear_board(64, 1, &board);
    for (int32_t cell = 0; cell < instance_cells(&board); cell++) {
        board.values[cell] = KIND_VIRUS;
    }
    assert_ok(engine_solve(&lab2_problem, GRIDLAB_FAST, &board, &search, &solution));
    assert_int_equal(solution.answer, 64);
    assert_witness_replays(&lab2_problem, &board, &solution);
    board.parameter = 4096;
    assert_int_equal(assert_solvers_agree(&lab2_problem, &board), 0);
    instance_free(&board);
}

static void crowded_board(int32_t viruses, int32_t active, struct instance *board) {
    struct random random = {3};
    clear_board(400, active, board);
    scatter_viruses(&random, viruses, board);
}

static void threads_do_not_change_the_witness_of_a_long_search(void **state) {
    (void)state;
    struct instance board = {0};
    struct solution solutions[2];
    crowded_board(200, 22, &board);
    for (int32_t i = 0; i < 2; i++) {
        struct search search = {.settings = {.cpu = cpu_detect(), .threads = 1 + 4 * i}};
        assert_ok(engine_solve(&lab3_problem, GRIDLAB_FAST, &board, &search, &solutions[i]));
        assert_int_equal(solutions[i].outcome, GRIDLAB_OPTIMAL);
        assert_witness_replays(&lab3_problem, &board, &solutions[i]);
    }
    assert_memory_equal(solutions[0].witness.cells, solutions[1].witness.cells,
                        22 * sizeof(gridlab_cell));
    instance_free(&board);
}

static bool stop_after_calls(void *user, const gridlab_progress *progress) {
    int32_t *calls_left = user;
    return !progress->has_answer || --*calls_left > 0;
}

static void stopped_search_keeps_a_witness_and_a_bound(void **state) {
    (void)state;
    struct instance board = {0};
    crowded_board(2000, 70, &board);
    for (int32_t calls = 1; calls <= 16; calls *= 4) {
        int32_t calls_left = calls;
        struct search search = {.settings = {.cpu = cpu_detect(),
                                             .threads = 2,
                                             .on_progress = stop_after_calls,
                                             .user = &calls_left}};
        struct solution solution;
        assert_ok(engine_solve(&lab3_problem, GRIDLAB_FAST, &board, &search, &solution));
        assert_int_equal(solution.outcome, GRIDLAB_STOPPED);
        assert_true(solution.has_answer);
        assert_in_range(solution.bound, 1, solution.answer - 1);
        assert_witness_replays(&lab3_problem, &board, &solution);
    }
    instance_free(&board);
}

static bool stop_at_once(void *user, const gridlab_progress *progress) {
    (void)user;
    (void)progress;
    return false;
}

static void stop_while_packing_is_not_taken_for_impossible(void **state) {
    (void)state;
    struct instance board = {0};
    struct search search = {.settings = {.on_progress = stop_at_once}};
    struct solution solution;
    clear_board(1000, 1, &board);
    *instance_at(&board, 999, 0) = KIND_VIRUS;
    assert_ok(engine_solve(&lab3_problem, GRIDLAB_FAST, &board, &search, &solution));
    assert_int_equal(solution.outcome, GRIDLAB_STOPPED);
    assert_false(solution.has_answer);
    assert_int_equal(solution.bound, 0);
    instance_free(&board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_boards_match_the_plain_solver),
        cmocka_unit_test(every_side_up_to_and_past_a_word_matches),
        cmocka_unit_test(winding_corridor_is_walked_to_its_end),
        cmocka_unit_test(each_room_needs_a_virus_of_its_own),
        cmocka_unit_test(board_of_4096_viruses_is_solved),
        cmocka_unit_test(threads_do_not_change_the_witness_of_a_long_search),
        cmocka_unit_test(stopped_search_keeps_a_witness_and_a_bound),
        cmocka_unit_test(stop_while_packing_is_not_taken_for_impossible),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
