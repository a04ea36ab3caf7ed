/* Long, endless, slow and failing sources. */
#include "reader/expect.h"

enum { MEGABYTE = 1 << 20 };

/* Gives its start, and then its refrain for ever. With no refrain, a further read fails. */
struct stream {
    struct text_source start;
    const char *refrain;
    size_t given;
    bool has_failed;
};

static ptrdiff_t read_stream(void *user, char *into, size_t capacity) {
    struct stream *stream = user;
    if (stream->start.size > 0) {
        return text_source_read(&stream->start, into, capacity);
    }
    if (!stream->refrain) {
        stream->has_failed = true;
        return -1;
    }
    const size_t period = strlen(stream->refrain);
    for (size_t i = 0; i < capacity; i++) {
        into[i] = stream->refrain[stream->given++ % period];
    }
    return (ptrdiff_t)capacity;
}

static struct reader *open_stream(struct stream *stream, const char *start, gridlab_layout layout,
                                  bool interactive) {
    const gridlab_problem *problem = gridlab_problem_find("tetromino");
    stream->start = (struct text_source){start, strlen(start)};
    return reader_new(&(struct reader_setup){.problem = problem,
                                             .option = problem->option.judge,
                                             .layout = layout,
                                             .interactive = interactive,
                                             .source = read_stream,
                                             .user = stream});
}

static void expect_endless(const char *start, const char *refrain, const char *cause) {
    struct stream stream = {.refrain = refrain};
    struct reader *reader = open_stream(&stream, start, GRIDLAB_SINGLE, false);
    struct instance board = {0};
    assert_int_equal(reader_next(reader, &board), GRIDLAB_BAD_INPUT);
    assert_string_equal(reader_fault(reader)->cause.text->id, cause);
    assert_in_range(stream.given, 0, 5 * MEGABYTE);
    instance_free(&board);
    reader_free(reader);
}

static void endless_text_is_refused_within_a_few_megabytes(void **state) {
    (void)state;
    expect_endless("", "1", "line_too_long");
    expect_endless("", "1 ", "line_too_long");
    expect_endless("4 4\n", "[", "line_too_long");
    expect_endless("4 4\n", "[[[[[[[[[[[[[[[\n", "too_much_text");
    expect_endless("", "a title that never ends\n", "too_much_text");
    expect_endless("1 1\n1\n", "               \n", "too_much_text");
    expect_endless("", "5 6 7 8 9 10 11\n", "first_line_missing");
}

static void a_claim_past_the_limits_allocates_nothing(void **state) {
    (void)state;
    struct stream stream = {0};
    struct reader *reader = open_stream(&stream, "4096 4097\n", GRIDLAB_SINGLE, false);
    struct instance board = {0};
    assert_int_equal(reader_next(reader, &board), GRIDLAB_BAD_INPUT);
    assert_null(board.values);
    reader_free(reader);
}

/* The stream fails if it is read past its start. */
static gridlab_status read_without_more(const char *text, gridlab_layout layout, bool interactive) {
    struct stream stream = {0};
    struct reader *reader = open_stream(&stream, text, layout, interactive);
    struct instance board = {0};
    const gridlab_status status = reader_next(reader, &board);
    instance_free(&board);
    reader_free(reader);
    assert_int_equal(stream.has_failed, status == GRIDLAB_READ_FAILED);
    return status;
}

static void only_a_single_board_from_a_file_waits_for_what_follows(void **state) {
    (void)state;
    assert_int_equal(read_without_more("1 2\n3 4\n", GRIDLAB_SINGLE, false), GRIDLAB_READ_FAILED);
    assert_ok(read_without_more("1 2\n3 4\n", GRIDLAB_SINGLE, true));
    assert_ok(read_without_more("입력: 1 2\r[3, 4]\r", GRIDLAB_SINGLE, true));
    assert_ok(read_without_more("1 2\n3 4\n\n", GRIDLAB_BATCH, false));
    assert_ok(read_without_more("1\n1 2\n3 4\n", GRIDLAB_COUNTED, false));
}

static void a_failed_read_is_not_the_end_of_a_number(void **state) {
    (void)state;
    assert_int_equal(read_without_more("1 2\n3 4", GRIDLAB_BATCH, false), GRIDLAB_READ_FAILED);
}

static void add_square(struct buffer *text, int32_t side, const char *cell, const char *line_end) {
    for (int32_t i = 1; i <= side * side; i++) {
        buffer_add_string(text, cell);
        buffer_add_string(text, i % side ? " " : line_end);
    }
}

static void rows_and_line_ends_may_straddle_the_buffer(void **state) {
    (void)state;
    struct buffer clean = {0};
    struct buffer text = {0};
    for (int32_t board = 0; board < 12000; board++) {
        buffer_printf(&clean, "2 2\n%d 1\n2 3\n", (int)board);
        buffer_printf(&text, "2 2\r\n%d 1 \r\n2 3\r\n", (int)board);
    }
    buffer_add_string(&text, "2 0\r\n");
    buffer_add_string(&clean, "outside_accepted_range 36001:3 #12001");
    struct reading reading = in_layout(tetromino, GRIDLAB_BATCH);
    for (reading.piece = 0; reading.piece < 10; reading.piece += 7) {
        expect(reading, text.data, clean.data);
    }
    buffer_free(&clean);
    buffer_free(&text);
}

static void a_long_line_is_allowed_for_a_large_board(void **state) {
    (void)state;
    struct buffer clean = {0};
    struct buffer text = {0};
    buffer_add_string(&clean, "330 330\n");
    add_square(&clean, 330, "-123456789", "\n");
    buffer_add_string(&text, "330 330 ");
    add_square(&text, 330, "-123456789", " ");
    assert_true(text.size > MEGABYTE);
    struct outcome outcome = read_text(tetromino, text.data, text.size);
    assert_string_equal(outcome.story.data, clean.data);
    outcome_free(&outcome);
    buffer_free(&clean);
    buffer_free(&text);
}

static void a_fault_has_its_place_after_the_text_is_gone(void **state) {
    (void)state;
    struct buffer text = {0};
    buffer_add_string(&text, "300 1\n");
    add_square(&text, 300, "2", "\n");
    /* The virus that is one too many is number 4,097, in row 14. */
    expect(lab3, text.data, "lab3_too_many_viruses 15:393");
    struct outcome outcome = read_text(lab3, text.data, text.size);
    assert_int_equal(strchr(outcome.excerpt.data, '^') - outcome.excerpt.data, 93);
    assert_int_equal(outcome.excerpt.size, sizeof "...^..." - 1 + 120);
    outcome_free(&outcome);
    expect_bytes(lab3, text.data, text.size - 600, "missing_row 300:599");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(endless_text_is_refused_within_a_few_megabytes),
        cmocka_unit_test(a_claim_past_the_limits_allocates_nothing),
        cmocka_unit_test(only_a_single_board_from_a_file_waits_for_what_follows),
        cmocka_unit_test(a_failed_read_is_not_the_end_of_a_number),
        cmocka_unit_test(rows_and_line_ends_may_straddle_the_buffer),
        cmocka_unit_test(a_long_line_is_allowed_for_a_large_board),
        cmocka_unit_test(a_fault_has_its_place_after_the_text_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
