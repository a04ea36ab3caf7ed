#include "support/check.h"

#include "base/utf8.h"

#include <string.h>

TEXT(msg_eaten, "{0} {0|cell|cells} at {1}", "{1}에서 {0}{0|을|를}")
TEXT(msg_towards, "to {0}", "{0}{0|으로|로}")

static void assert_says(gridlab_language language, struct message message, const char *expected) {
    struct buffer text = {0};
    buffer_add_message(&text, language, message);
    assert_string_equal(buffer_string(&text), expected);
    buffer_free(&text);
}

static void english_nouns_follow_their_number(void **state) {
    (void)state;
    const gridlab_cell cell = {2, 0};
    assert_says(GRIDLAB_ENGLISH, MESSAGE(&msg_eaten, NUMBER(1), CELL(cell)), "1 cell at (2, 0)");
    assert_says(GRIDLAB_ENGLISH, MESSAGE(&msg_eaten, NUMBER(11), CELL(cell)), "11 cells at (2, 0)");
    assert_string_equal(msg_eaten.id, "eaten");
}

static void korean_particles_follow_the_last_sound(void **state) {
    (void)state;
    assert_says(GRIDLAB_KOREAN, MESSAGE(&msg_eaten, NUMBER(10), STRING("판")), "판에서 10을");
    assert_says(GRIDLAB_KOREAN, MESSAGE(&msg_eaten, NUMBER(12), STRING("판")), "판에서 12를");
    assert_says(GRIDLAB_KOREAN, MESSAGE(&msg_eaten, NUMBER(7), STRING("판")), "판에서 7을");
    assert_says(GRIDLAB_KOREAN, MESSAGE(&msg_towards, NUMBER(7)), "7로");
    assert_says(GRIDLAB_KOREAN, MESSAGE(&msg_towards, STRING("왼쪽")), "왼쪽으로");
    assert_says(GRIDLAB_KOREAN, MESSAGE(&msg_towards, STRING("위")), "위로");
}

static void numbers_are_written_whole_and_decimals_short(void **state) {
    (void)state;
    assert_says(GRIDLAB_ENGLISH, MESSAGE(&msg_towards, NUMBER(INT64_MIN)),
                "to -9223372036854775808");
    assert_says(GRIDLAB_ENGLISH, MESSAGE(&msg_towards, NUMBER(0)), "to 0");
    assert_says(GRIDLAB_ENGLISH, MESSAGE(&msg_towards, DECIMAL(0.25)), "to 0.25");
    assert_says(GRIDLAB_ENGLISH, MESSAGE(&msg_towards, DECIMAL(2.5)), "to 2.5");
    assert_says(GRIDLAB_ENGLISH, MESSAGE(&msg_towards, DECIMAL(100)), "to 100");
}

static void a_users_text_cannot_steer_the_terminal(void **state) {
    (void)state;
    assert_says(GRIDLAB_ENGLISH, MESSAGE(&msg_towards, STRING("\033[2J\n\xFF\xC2\x9B{0}")),
                "to \\x1B[2J\\n\\xFF\\u009B{0}");
}

static void malformed_utf8_is_invalid_a_byte_at_a_time(void **state) {
    (void)state;
    static const char *const malformed[] = {"\xC0\x80", "\xE0\x80\x80", "\xED\xA0\x80", "\xEA\xB0",
                                            "\xF4\x90\x80\x80"};
    for (int32_t i = 0; i < COUNT_OF(malformed); i++) {
        size_t length = 0;
        assert_int_equal(utf8_decode(malformed[i], strlen(malformed[i]), &length), UTF8_INVALID);
        assert_int_equal(length, 1);
    }
}

static void hangul_is_two_columns_wide(void **state) {
    (void)state;
    assert_int_equal(utf8_width("연구소 3", strlen("연구소 3")), 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(english_nouns_follow_their_number),
        cmocka_unit_test(korean_particles_follow_the_last_sound),
        cmocka_unit_test(numbers_are_written_whole_and_decimals_short),
        cmocka_unit_test(a_users_text_cannot_steer_the_terminal),
        cmocka_unit_test(malformed_utf8_is_invalid_a_byte_at_a_time),
        cmocka_unit_test(hangul_is_two_columns_wide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
