#include "reader/reader.h"

#include "contract/messages.h"
#include "reader/messages.h"
#include "reader/state.h"

#include <stdlib.h>
#include <string.h>

struct reader *reader_new(const struct reader_setup *setup) {
    struct reader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        return NULL;
    }
    reader->setup = *setup;
    reader->line_limit = LINE_LIMIT;
    reader->window.decoder = (struct decoder){.source = setup->source, .user = setup->user};
    if (!window_open(&reader->window)) {
        free(reader);
        return NULL;
    }
    return reader;
}

void reader_free(struct reader *reader) {
    if (reader) {
        window_close(&reader->window);
        free(reader);
    }
}

static bool inspect(struct reader *reader, const struct instance *instance) {
    const gridlab_problem *problem = reader->setup.problem;
    struct findings findings;
    findings.count = 0;
    if (problem->inspect) {
        problem->inspect(instance, reader->setup.cpu, &findings);
    }
    for (int32_t i = 0; i < findings.count; i++) {
        const struct finding *finding = &findings.at[i];
        if (finding->severity == UNSOLVABLE) {
            const enum site first = problem->format.header.count > 0 ? SITE_HEADER : SITE_VALUE;
            const struct spot spot = finding->site == SITE_BOARD
                                         ? (struct spot){true, first, 0}
                                         : (struct spot){true, finding->site, finding->index};
            return reader_refuse_spot(reader, spot, finding->message);
        }
        reader->remarks.outside_judge = true;
    }
    return true;
}

/* Moves to where the next board may start, and keeps the text from there. */
static bool begin_board(struct reader *reader) {
    if (reader->boards > 0 && !reader_finish_trailer(reader)) {
        return false;
    }
    if (!reader->has_line || !reader->line.begun) {
        window_keep(&reader->window, KEEP_CLEAN);
        reader->kept_boards = reader->boards;
    }
    return reader->boards > 0 || reader->setup.layout != GRIDLAB_COUNTED ||
           reader_read_count(reader);
}

/* The text has ended where a board could have started. */
static void finish(struct reader *reader, int64_t boards) {
    if (boards < reader->count) {
        reader_refuse(reader, NULL,
                      MESSAGE(&msg_too_few_boards, NUMBER(reader->count), NUMBER(boards)));
        reader->fault.board = boards + 1;
        reader->fault.line = reader->window.lines;
    } else if (boards == 0) {
        reader_refuse(reader, NULL,
                      PHRASE(reader->window.lines == 0 ? &msg_empty_input : &msg_no_board));
        reader->fault.board = 0;
    } else {
        reader->status = GRIDLAB_END;
    }
}

static bool read_next(struct reader *reader, struct instance *instance) {
    const int64_t boards = reader->boards;
    if (begin_board(reader)) {
        reader->boards++;
        if (reader_read_opening(reader, instance) && reader_read_rows(reader, instance) &&
            inspect(reader, instance) && reader_read_trailer(reader)) {
            return true;
        }
        if (reader->status == GRIDLAB_BAD_INPUT && !reader->is_review) {
            reader_review(reader, instance);
        }
    }
    if (reader->status == GRIDLAB_OK) {
        finish(reader, boards);
    }
    return false;
}

/* Gives a cause to the failures that are not the text's. */
static gridlab_status stop(struct reader *reader) {
    if (reader->status == GRIDLAB_NO_MEMORY) {
        reader->fault = (struct fault){.cause = PHRASE(&msg_no_memory)};
    } else if (reader->status == GRIDLAB_READ_FAILED) {
        reader->fault = (struct fault){.cause = PHRASE(&msg_source_failed)};
    }
    return reader->status;
}

gridlab_status reader_next(struct reader *reader, struct instance *instance) {
    if (reader->status != GRIDLAB_OK || !read_next(reader, instance)) {
        return stop(reader);
    }
    if (reader->setup.layout == GRIDLAB_SINGLE) {
        /* The solver may need the memory that a long line took. */
        window_close(&reader->window);
        reader->status = GRIDLAB_END;
    }
    return GRIDLAB_OK;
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
