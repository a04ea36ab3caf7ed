#include "support/check.h"

extern const gridlab_problem teen_shark_problem;

enum { DOWN_RIGHT = 6 };

/* The first fish faces the open sea, since most other games end at once. */
static void random_sea(int32_t side, uint32_t index, struct instance *sea) {
    const struct board_order order = {
        .family = teen_shark_problem.families, .index = index, .option = side};
    assert_ok(engine_generate(&teen_shark_problem, order, sea));
    sea->values[1] = DOWN_RIGHT - 1 + (int32_t)(index % 3);
}

static void solve(const struct instance *sea, struct search_settings settings,
                  struct solution *solution) {
    struct search search = {.settings = settings};
    assert_ok(engine_solve(&teen_shark_problem, GRIDLAB_FAST, sea, &search, solution));
    assert_witness_replays(&teen_shark_problem, sea, solution);
}

static void assert_same_witness(const struct witness *a, const struct witness *b) {
    assert_int_equal(a->length, b->length);
    assert_memory_equal(a->cells, b->cells, (size_t)a->length * sizeof *a->cells);
}

static void small_seas_match_the_plain_solver(void **state) {
    (void)state;
    static const uint32_t SEAS_BY_SIDE[] = {[2] = 50, [3] = 100, [4] = 600, [5] = 30, [6] = 2};
    struct instance sea = {0};
    for (int32_t side = 2; side < COUNT_OF(SEAS_BY_SIDE); side++) {
        for (uint32_t index = 0; index < SEAS_BY_SIDE[side]; index++) {
            random_sea(side, index, &sea);
            assert_solvers_agree(&teen_shark_problem, &sea);
        }
    }
    instance_free(&sea);
}

static void shark_facing_the_edge_eats_once_on_any_side(void **state) {
    (void)state;
    struct instance sea = {0};
    for (int32_t side = 2; side <= 12; side++) {
        random_sea(side, 0, &sea);
        sea.values[1] = 1;
        assert_int_equal(assert_solvers_agree(&teen_shark_problem, &sea), sea.values[0]);
    }
    instance_free(&sea);
}

static void route_that_eats_everything_is_the_same_on_any_threads(void **state) {
    (void)state;
    struct instance sea = {0};
    struct solution alone;
    struct solution together;
    random_sea(7, 3, &sea);
    solve(&sea, (struct search_settings){.cpu = CPU_PORTABLE}, &alone);
    solve(&sea, (struct search_settings){.cpu = cpu_detect(), .threads = 4}, &together);
    assert_int_equal(alone.outcome, GRIDLAB_OPTIMAL);
    assert_int_equal(alone.answer, 49 * 50 / 2);
    assert_same_witness(&alone.witness, &together.witness);
    instance_free(&sea);
}

static bool stop_at_second_call(void *user, const gridlab_progress *progress) {
    (void)progress;
    int32_t *calls = user;
    return ++*calls < 2;
}

static void stopped_search_keeps_a_route_and_a_bound(void **state) {
    (void)state;
    struct instance sea = {0};
    struct solution solution;
    int32_t calls = 0;
    random_sea(12, 1, &sea);
    solve(
        &sea,
        (struct search_settings){
            .cpu = cpu_detect(), .threads = 2, .on_progress = stop_at_second_call, .user = &calls},
        &solution);
    assert_int_equal(solution.outcome, GRIDLAB_STOPPED);
    assert_int_equal(solution.bound, 144 * 145 / 2);
    assert_in_range(solution.answer, sea.values[0] + 1, solution.bound - 1);
    instance_free(&sea);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_seas_match_the_plain_solver),
        cmocka_unit_test(shark_facing_the_edge_eats_once_on_any_side),
        cmocka_unit_test(route_that_eats_everything_is_the_same_on_any_threads),
        cmocka_unit_test(stopped_search_keeps_a_route_and_a_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
