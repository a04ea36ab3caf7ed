/* Assertions on what comes of a text. Stories are told as in reading.h. */
#ifndef GRIDLAB_TESTS_READER_EXPECT_H
#define GRIDLAB_TESTS_READER_EXPECT_H

#include "reader/reading.h"
#include "support/check.h"

#include <string.h>

static const struct reading lab = {.problem = "lab"};
static const struct reading lab3 = {.problem = "lab3"};
static const struct reading tetromino = {.problem = "tetromino"};
static const struct reading small_sea = {.problem = "teen-shark", .option = 2};
static const struct reading disks = {.problem = "disks"};

static inline struct reading in_layout(struct reading reading, gridlab_layout layout) {
    reading.layout = layout;
    return reading;
}

static inline void expect_bytes(struct reading reading, const char *text, size_t size,
                                const char *story) {
    struct outcome outcome = read_every_way(reading, text, size);
    const char *told = buffer_string(&outcome.story);
    if (outcome.broken || strcmp(told, story) != 0) {
        fail_msg("%s read\n%.300s\nas\n%.300s\nand not as\n%.300s\n%s", reading.problem, text, told,
                 story, outcome.broken ? outcome.broken : "");
    }
    outcome_free(&outcome);
}

static inline void expect(struct reading reading, const char *text, const char *story) {
    expect_bytes(reading, text, strlen(text), story);
}

#endif
