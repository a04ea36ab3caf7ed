#include "engine/programs.h"

static void every_variant_of_every_mistake_is_caught_shrunk_and_named(void **state) {
    (void)state;
    assert_mistakes_named(1, INT32_MAX);
    assert_mistakes_named(2, INT32_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_variant_of_every_mistake_is_caught_shrunk_and_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
