/* The fuzzer's seeds, and each input with which it has ever found a fault. */
#include "reader/reading.h"
#include "support/check.h"

#include <glob.h>
#include <stdio.h>

static void the_reader_keeps_its_promises_on_every_kept_input(void **state) {
    (void)state;
    glob_t found;
    assert_int_equal(glob(SOURCE_DIR "/tests/reader/corpus/*", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        uint8_t data[4096];
        FILE *file = fopen(found.gl_pathv[i], "rb");
        assert_non_null(file);
        const size_t size = fread(data, 1, sizeof data, file);
        assert_true(feof(file));
        fclose(file);
        struct outcome outcome = read_fuzzed(data, size);
        if (outcome.broken) {
            fail_msg("%s: %s", found.gl_pathv[i], outcome.broken);
        }
        outcome_free(&outcome);
    }
    globfree(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reader_keeps_its_promises_on_every_kept_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
