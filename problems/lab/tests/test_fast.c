#include "lab/tests/fast_boards.h"

#include "lab/tests/laboratory.h"

static int64_t answer_with(int32_t walls, const char *text) {
    struct instance board = board_of(&lab_problem, text);
    board.option = walls;
    const int64_t answer = assert_solvers_agree(&lab_problem, &board);
    instance_free(&board);
    return answer;
}

static void draw_square(struct instance *board, uint64_t seed, int32_t side, int32_t percent,
                        int32_t viruses) {
    struct random random = {seed};
    problem_prepare(&lab_problem, 0, board);
    assert_ok(instance_resize(board, side, side, 0));
    for (int32_t i = 0; i < side * side; i++) {
        board->values[i] = random_percent(&random, percent) ? WALL : EMPTY;
    }
    for (int32_t i = 0; i < viruses; i++) {
        board->values[random_between(&random, 0, side * side - 1)] = VIRUS;
    }
}

static void rooms_on_opposite_sides_share_a_wall(void **state) {
    (void)state;
    const char *crossing = "7 7\n1100011\n1100011\n1110111\n2000002\n1110111\n1100011\n1100011\n";
    assert_int_equal(answer_with(1, crossing), 14);
}

static void spare_walls_cost_clean_cells_only_when_nothing_is_infected(void **state) {
    (void)state;
    const char *corridor = "1 9\n200000000\n";
    const int64_t answers[] = {0, 7, 6, 5, 4, 3, 2, 1, 0, INT64_MIN};
    for (int32_t walls = 0; walls < COUNT_OF(answers); walls++) {
        assert_int_equal(answer_with(walls, corridor), answers[walls]);
    }
    assert_int_equal(answer_with(2, "2 9\n202020202\n111111110\n"), 0);
    assert_int_equal(answer_with(2, "3 9\n202020202\n111111111\n000000000\n"), 9);
}

static void board_without_a_virus_loses_only_its_walls(void **state) {
    (void)state;
    assert_int_equal(answer_with(4, "2 9\n000010000\n000000000\n"), 13);
}

static void small_boards_match_the_plain_solver(void **state) {
    (void)state;
    struct random random = {1};
    struct instance board = {0};
    for (int32_t i = 0; i < 600; i++) {
        const int32_t rows = random_between(&random, 1, 9);
        const int32_t columns = random_between(&random, 1, min32(9, 30 / rows));
        const int32_t viruses = random_between(&random, 0, 6);
        draw_board(&board, &random, rows, columns, viruses);
        board.option = random_between(&random, 0, 4);
        assert_solvers_agree(&lab_problem, &board);
    }
    instance_free(&board);
}

static void peeling_matches_the_cluster_search_at_the_judges_size(void **state) {
    (void)state;
    struct random random = {2};
    struct instance board = {0};
    for (int32_t i = 0; i < 4000; i++) {
        const int32_t viruses = random_between(&random, 1, 10);
        draw_board(&board, &random, 8, 8, viruses);
        board.option = i % 4 ? 3 : random_between(&random, 1, 2);
        answer_both_ways(&board);
    }
    instance_free(&board);
}

static void strips_match_the_profile_method(void **state) {
    (void)state;
    check_strips(3, 1500, 5, 10);
    check_strips(4, 60, 5, 32);
}

static void transposed_boards_keep_their_answers(void **state) {
    (void)state;
    check_transposes(5, 500, 24, 7);
}

/* Long strips with the viruses at one end, so that most cells are far from them. */
static void viruses_that_can_be_shut_in_match_the_profile_method(void **state) {
    (void)state;
    struct random random = {6};
    struct instance board = {0};
    for (int32_t i = 0; i < 300; i++) {
        draw_board(&board, &random, 80, 4, 0);
        for (int32_t virus = 0; virus < 4; virus++) {
            board.values[random_between(&random, 0, 31)] = VIRUS;
        }
        board.option = random_between(&random, 2, 8);
        assert_int_equal(answer_both_ways(&board), profile_answer(&board));
    }
    instance_free(&board);
}

static void open_board_saves_a_triangle_in_its_corner(void **state) {
    (void)state;
    struct instance board = {0};
    draw_square(&board, 0, 150, 0, 0);
    for (int32_t i = 1; i <= 4; i++) {
        *instance_at(&board, 30 * i, 75) = VIRUS;
    }
    for (board.option = 1; board.option <= 9; board.option += 4) {
        assert_int_equal(answer_both_ways(&board), board.option * (board.option - 1) / 2);
    }
    instance_free(&board);
}

static void threads_change_neither_answer_nor_witness(void **state) {
    (void)state;
    const struct {
        int32_t side, percent, viruses, walls;
    } kinds[] = {
        {200, 10, 12, 5}, {120, 35, 12, 6}, {24, 10, 12, 13}, {24, 0, 9, 12}, {40, 45, 60, 20}};
    struct instance board = {0};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
        draw_square(&board, (uint64_t)i, kinds[i].side, kinds[i].percent, kinds[i].viruses);
        board.option = kinds[i].walls;
        struct solution alone, together;
        const int64_t answer = fast_answer(&board, (struct search_settings){.threads = 1}, &alone);
        const struct search_settings many = {.threads = 5, .cpu = cpu_detect()};
        assert_int_equal(fast_answer(&board, many, &together), answer);
        assert_memory_equal(alone.witness.cells, together.witness.cells,
                            (size_t)board.option * sizeof *alone.witness.cells);
    }
    instance_free(&board);
}

struct interruption {
    struct search *search;
    int32_t polls_left;
    int64_t optimum;
    bool misreported;
};

static bool count_down(void *user, const gridlab_progress *progress) {
    struct interruption *interruption = user;
    interruption->search->next_call = 0; /* so that every poll comes here */
    interruption->misreported |= progress->bound < interruption->optimum ||
                                 (progress->has_answer && progress->answer > interruption->optimum);
    return interruption->polls_left-- > 0;
}

/* Stops the search at ever later polls, until it ends by itself. Returns how often it stopped. */
static int32_t interrupt_everywhere(const struct instance *board, int32_t threads) {
    struct solution solution;
    const int64_t optimum = fast_answer(board, (struct search_settings){0}, &solution);
    for (int32_t polls = 0, stops = 0;; polls += 1 + polls / 12, stops++) {
        struct search search = {.settings = {.threads = threads, .on_progress = count_down}};
        struct interruption interruption = {&search, polls, optimum, false};
        search.settings.user = &interruption;
        assert_ok(engine_solve(&lab_problem, GRIDLAB_FAST, board, &search, &solution));
        assert_false(interruption.misreported);
        assert_true(solution.has_answer);
        assert_in_range(optimum, solution.answer, solution.bound);
        assert_witness_replays(&lab_problem, board, &solution);
        if (solution.outcome == GRIDLAB_OPTIMAL) {
            assert_int_equal(solution.answer, optimum);
            return stops;
        }
    }
}

static void search_stopped_in_any_phase_brackets_the_optimum(void **state) {
    (void)state;
    struct instance board = {0};
    draw_square(&board, 7, 100, 30, 12);
    board.option = 5;
    assert_true(interrupt_everywhere(&board, 1) > 20);
    assert_true(interrupt_everywhere(&board, 3) > 20);
    draw_square(&board, 8, 150, 30, 5);
    board.option = 12;
    assert_true(interrupt_everywhere(&board, 1) > 10);
    instance_free(&board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rooms_on_opposite_sides_share_a_wall),
        cmocka_unit_test(spare_walls_cost_clean_cells_only_when_nothing_is_infected),
        cmocka_unit_test(board_without_a_virus_loses_only_its_walls),
        cmocka_unit_test(small_boards_match_the_plain_solver),
        cmocka_unit_test(peeling_matches_the_cluster_search_at_the_judges_size),
        cmocka_unit_test(strips_match_the_profile_method),
        cmocka_unit_test(transposed_boards_keep_their_answers),
        cmocka_unit_test(viruses_that_can_be_shut_in_match_the_profile_method),
        cmocka_unit_test(open_board_saves_a_triangle_in_its_corner),
        cmocka_unit_test(threads_change_neither_answer_nor_witness),
        cmocka_unit_test(search_stopped_in_any_phase_brackets_the_optimum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
