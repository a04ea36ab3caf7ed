/* The part of the text that is in memory: a cache-sized buffer, which grows only for a long line
 * or to keep the current board for a second reading. */
#ifndef GRIDLAB_READER_WINDOW_H
#define GRIDLAB_READER_WINDOW_H

#include "reader/decoder.h"

/* Set the decoder, and zero the rest. */
struct window {
    struct decoder decoder;
    gridlab_status status; /* why reading failed */
    char *text;            /* with CLEAN_MARGIN bytes on either side, and a NUL at `end` */
    size_t capacity;
    size_t at, end;   /* the unread text, which starts a line */
    size_t lines_end; /* where the last whole line ends */
    int64_t lines;    /* those before `at` */
    bool ended;
    bool after_return; /* the last line ended in a CR, whose LF may be yet to come */

    /* The text from `kept` on stays until more than `keep_limit` bytes of it have been read. */
    bool keeping;
    size_t kept, keep_limit;
    int64_t kept_lines;
};

/* False if memory ran out. */
bool window_open(struct window *window);
void window_close(struct window *window);

/* Reads more, which may move the text. False at the end and on failure. */
bool window_fill(struct window *window);
/* Reads until the next line is whole, or longer than `limit`, and returns its size. A NUL ends a
 * line and is counted in it. */
size_t window_line(struct window *window, size_t limit);
/* Reads until the window holds a whole line, or `limit` bytes of one. False if it read none. */
bool window_complete_line(struct window *window, size_t limit);
/* Moves past a line of this size and its line end. */
void window_pass(struct window *window, size_t size);

/* Moves to `at`, past this many whole lines. */
static inline void window_advance(struct window *window, size_t at, int64_t lines) {
    window->at = at;
    window->lines += lines;
    window->after_return = at == window->end && window->text[at - 1] == '\r';
}

static inline void window_keep(struct window *window, size_t limit) {
    window->keeping = true;
    window->kept = window->at;
    window->kept_lines = window->lines;
    window->keep_limit = limit;
}

static inline bool window_is_empty(const struct window *window) {
    return window->at == window->end;
}

#endif
