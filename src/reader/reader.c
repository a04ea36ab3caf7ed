#include "reader/reader.h"

#include "reader/messages.h"

#include <stdlib.h>
#include <string.h>

struct reader {
    struct reader_setup setup;
    struct fault fault;
    struct remarks remarks;
    gridlab_status status;
    int64_t boards, expected;
    ptrdiff_t at, size;
    char text[1 << 16];
};

struct reader *reader_new(const struct reader_setup *setup) {
    struct reader *reader = calloc(1, sizeof *reader);
    if (reader) {
        reader->setup = *setup;
        reader->fault.line = 1;
    }
    return reader;
}

void reader_free(struct reader *reader) {
    free(reader);
}

static int peek(struct reader *reader) {
    if (reader->at == reader->size) {
        reader->at = 0;
        reader->size = reader->setup.source(reader->setup.user, reader->text, sizeof reader->text);
    }
    return reader->size > 0 ? (unsigned char)reader->text[reader->at] : -1;
}

static bool at_end(struct reader *reader) {
    for (int next; (next = peek(reader)) >= 0 && next <= ' '; reader->at++) {
        reader->fault.line += next == '\n';
    }
    return reader->size <= 0;
}

static bool read_number(struct reader *reader, int64_t *value) {
    const bool negative = !at_end(reader) && peek(reader) == '-';
    reader->at += negative;
    int32_t digits = 0;
    *value = 0;
    for (int next; digits < 18 && (next = peek(reader)) >= '0' && next <= '9'; digits++) {
        *value = *value * 10 + (negative ? '0' - next : next - '0');
        reader->at++;
    }
    reader->fault.cause = PHRASE(&msg_not_a_number);
    return digits > 0;
}

static bool accept(struct reader *reader, const struct findings *findings) {
    for (int32_t i = 0; i < findings->count; i++) {
        reader->remarks.outside_judge = true;
        if (findings->at[i].severity == UNSOLVABLE) {
            reader->fault.cause = findings->at[i].message;
            return false;
        }
    }
    return true;
}

static bool read_field(struct reader *reader, const struct field *field, int32_t *value) {
    struct findings findings;
    findings.count = 0;
    int64_t number = 0;
    if (!read_number(reader, &number)) {
        return false;
    }
    *value = (int32_t)number;
    field_inspect(field, number, SITE_BOARD, 0, &findings);
    return accept(reader, &findings);
}

static gridlab_status read_instance(struct reader *reader, struct instance *instance) {
    const gridlab_problem *problem = reader->setup.problem;
    const struct format *format = &problem->format;
    problem_prepare(problem, reader->setup.option, instance);
    for (int32_t i = 0, value = 0; i < format->header.count; i++) {
        if (!read_field(reader, &format->header.at[i], &value)) {
            return GRIDLAB_BAD_INPUT;
        }
        role_set(instance, format->header.at[i].role, value);
    }
    if (instance_reserve(instance, instance_size(instance)) != GRIDLAB_OK) {
        return GRIDLAB_NO_MEMORY;
    }
    for (int32_t i = 0; i < instance_size(instance); i++) {
        if (!read_field(reader, format_value_field(format, instance, i), &instance->values[i])) {
            return GRIDLAB_BAD_INPUT;
        }
    }
    struct findings findings;
    problem_inspect(problem, instance, &findings);
    const bool alone = reader->setup.layout == GRIDLAB_SINGLE && !reader->setup.interactive;
    return accept(reader, &findings) && (!alone || at_end(reader)) ? GRIDLAB_OK : GRIDLAB_BAD_INPUT;
}

gridlab_status reader_next(struct reader *reader, struct instance *instance) {
    const gridlab_layout layout = reader->setup.layout;
    if (reader->status != GRIDLAB_OK) {
        return reader->status;
    }
    if (reader->boards == 0) {
        reader->expected = 1;
        if (layout == GRIDLAB_COUNTED && !read_number(reader, &reader->expected)) {
            return reader->status = GRIDLAB_BAD_INPUT;
        }
    }
    if (layout == GRIDLAB_BATCH ? at_end(reader) : reader->boards >= reader->expected) {
        return reader->status = GRIDLAB_END;
    }
    reader->boards++;
    reader->fault.board = layout == GRIDLAB_SINGLE ? 0 : reader->boards;
    reader->remarks = (struct remarks){0};
    reader->status = read_instance(reader, instance);
    return reader->status = reader->size < 0 ? GRIDLAB_READ_FAILED : reader->status;
}

const struct fault *reader_fault(const struct reader *reader) {
    return &reader->fault;
}

const struct remarks *reader_remarks(const struct reader *reader) {
    return &reader->remarks;
}

ptrdiff_t text_source_read(void *user, char *into, size_t capacity) {
    struct text_source *source = user;
    const size_t size = source->size < capacity ? source->size : capacity;
    if (size > 0) {
        memcpy(into, source->text, size);
        source->text += size;
        source->size -= size;
    }
    return (ptrdiff_t)size;
}

gridlab_status read_board(const gridlab_problem *problem, const char *text, size_t size,
                          struct instance *instance) {
    struct text_source source = {text, size};
    struct reader *reader = reader_new(&(struct reader_setup){.problem = problem,
                                                              .option = problem->option.judge,
                                                              .cpu = cpu_detect(),
                                                              .source = text_source_read,
                                                              .user = &source});
    const gridlab_status status = reader ? reader_next(reader, instance) : GRIDLAB_NO_MEMORY;
    reader_free(reader);
    return status;
}
