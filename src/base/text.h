/* Words for people, in English and Korean.
 *
 * Every text stands in a header whose name ends in `messages.h`, where the tests find it:
 *
 *     TEXT(msg_cells_left, "{0} {0|cell is|cells are} left", "{0}칸이 남았습니다")
 *
 * {0} is the first argument. {0|a|b} picks a form for it: in English `a` for one and `b` for any
 * other number; in Korean the particle `a` after a consonant and `b` after a vowel ({0|을|를}). */
#ifndef GRIDLAB_BASE_TEXT_H
#define GRIDLAB_BASE_TEXT_H

#include "base/buffer.h"
#include "gridlab/gridlab.h"

enum { LANGUAGE_COUNT = 2, MESSAGE_ARGUMENTS = 6 };

struct text {
    const char *id; /* the name without "msg_"; public for errors and captions */
    const char *in[LANGUAGE_COUNT];
};

#define TEXT(name, english, korean)                                                                \
    __attribute__((unused)) static const struct text name = {&#name[4], {english, korean}};

enum argument_kind {
    ARGUMENT_NONE,
    ARGUMENT_NUMBER,
    ARGUMENT_DECIMAL,
    ARGUMENT_CELL,
    ARGUMENT_STRING,
    ARGUMENT_TEXT,
};

struct argument {
    enum argument_kind kind;
    union {
        int64_t number;
        double decimal;          /* shown to two places, without trailing zeros */
        gridlab_cell cell;       /* shown as (row, column) */
        const char *string;      /* borrowed; shown as buffer_add_visible does */
        const struct text *text; /* one that takes no arguments */
    };
};

/* A text with its arguments, not yet in any language. No text means no message. */
struct message {
    const struct text *text;
    struct argument arguments[MESSAGE_ARGUMENTS];
};

#define NUMBER(value) ((struct argument){.kind = ARGUMENT_NUMBER, .number = (int64_t)(value)})
#define DECIMAL(value) ((struct argument){.kind = ARGUMENT_DECIMAL, .decimal = (value)})
#define CELL(value) ((struct argument){.kind = ARGUMENT_CELL, .cell = (value)})
#define STRING(value) ((struct argument){.kind = ARGUMENT_STRING, .string = (value)})
#define WORDS(value) ((struct argument){.kind = ARGUMENT_TEXT, .text = (value)})

/* MESSAGE(&msg_cells_left, NUMBER(3)), or PHRASE(&msg_done) without arguments. */
#define MESSAGE(which, ...) ((struct message){.text = (which), .arguments = {__VA_ARGS__}})
#define PHRASE(which) ((struct message){.text = (which)})

void buffer_add_message(struct buffer *buffer, gridlab_language language, struct message message);

#endif
