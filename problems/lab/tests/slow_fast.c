#include "lab/tests/fast_boards.h"

static void many_strips_match_the_profile_method(void **state) {
    (void)state;
    check_strips(101, 20000, 6, 10);
    check_strips(102, 1000, 8, 8);
    check_strips(103, 1000, 6, 32);
}

static void many_transposed_boards_keep_their_answers(void **state) {
    (void)state;
    check_transposes(104, 10000, 24, 8);
    check_transposes(105, 300, 100, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_strips_match_the_profile_method),
        cmocka_unit_test(many_transposed_boards_keep_their_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
