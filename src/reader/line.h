/* One line taken apart, with no knowledge of what is expected there:
 *
 *     # board = [[0, 0, 0, 2],   // top
 *     | |       |                rest
 *     | label   run: the longest stretch of numbers
 *     marker
 */
#ifndef GRIDLAB_READER_LINE_H
#define GRIDLAB_READER_LINE_H

#include "reader/tokens.h"

enum label {
    LABEL_NONE,
    LABEL_NAME,  /* with a letter, and ending in ':' or '=' */
    LABEL_LOOSE, /* any other words */
};

struct flaw {
    enum flaw_kind kind;
    const char *start, *end;
};

struct line {
    struct span whole;
    int32_t marker; /* '#', '/', '>', '-', or 0 */
    enum label label;

    struct span run;  /* the numbers that have not been taken */
    int32_t count;    /* how many those are */
    bool begun;       /* some have been taken */
    struct flaw flaw; /* the run's first */

    struct span rest;
    bool has_tail; /* the rest holds words that are no comment */

    /* Of all that stands before a comment: */
    int32_t numbers, words;
    struct span first_word;
    bool has_digit, has_letter;
    bool is_heading; /* such as "map[4][4] = {": from a word to a ':' or '=' */
};

void line_survey(struct line *line, struct span text);

static inline void line_take(struct line *line, struct token *token) {
    token_take(&line->run, token);
    line->count--;
    line->begun = true;
}

#endif
