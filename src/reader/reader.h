/* The one reader of boards: text in, instances out, in memory that does not grow with the input. */
#ifndef GRIDLAB_READER_READER_H
#define GRIDLAB_READER_READER_H

#include "contract/problem.h"

/* A place in the text and what is wrong there. Its strings last until the reader is next used. */
struct fault {
    int64_t line, column; /* from 1, in characters; 0 where there is no place */
    int64_t board;        /* from 1 in a batch; 0 for a single board */
    const char *excerpt;  /* the line, or the part of it round the column, in UTF-8; may be NULL */
    size_t caret;         /* the column's offset in the excerpt, in bytes */
    struct message cause;
    struct message advice;       /* optional: what to do */
    const gridlab_problem *fits; /* optional: another problem that would take this board */
};

/* What the reader noticed about a board that it accepted. */
struct remarks {
    bool outside_judge; /* it breaks one of the judge's limits; problem_inspect lists them */
    bool has_claim;     /* an answer was written after it */
    int64_t claim;
    int64_t claim_line;
};

struct reader_setup {
    const gridlab_problem *problem;
    int32_t option;
    gridlab_layout layout;
    enum cpu_level cpu;
    bool interactive; /* someone is typing: never wait for text past the end of a board */
    gridlab_source_fn source;
    void *user;
    const gridlab_problem *const *others; /* optional, ending in NULL: candidates for `fits` */
};

struct reader;

/* NULL if memory ran out. */
struct reader *reader_new(const struct reader_setup *setup);
void reader_free(struct reader *reader);

/* Reads a board into `instance`, whose memory it reuses. GRIDLAB_END after the last one. After any
 * other failure reader_fault says why, and further calls fail alike. A single board is accepted
 * only once the text after it has been read too. A batch looks past a board only as far as the
 * source has already given, so that no answer waits for the next board. */
gridlab_status reader_next(struct reader *reader, struct instance *instance);
const struct fault *reader_fault(const struct reader *reader);
const struct remarks *reader_remarks(const struct reader *reader);

/* A source for text in memory: pass a `struct text_source` as the user. */
struct text_source {
    const char *text;
    size_t size;
};
ptrdiff_t text_source_read(void *user, char *into, size_t capacity);

/* One board with the judge's option, for callers that need no fault. */
gridlab_status read_board(const gridlab_problem *problem, const char *text, size_t size,
                          struct instance *instance);

#endif
