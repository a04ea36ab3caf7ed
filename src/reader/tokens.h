/* Cuts a line into numbers and words, and describes what stands between them. */
#ifndef GRIDLAB_READER_TOKENS_H
#define GRIDLAB_READER_TOKENS_H

#include "reader/characters.h"

enum token_kind {
    TOKEN_END,
    TOKEN_NUMBER,
    TOKEN_WORD,
    TOKEN_COMMENT, /* the mark that opens one */
};

/* What is written like a number, but is not safe to take for one. */
enum flaw_kind {
    FLAW_NONE,
    FLAW_FRACTION,    /* 3.5 */
    FLAW_EXPONENT,    /* 1e3 */
    FLAW_GROUPED,     /* 1,000 */
    FLAW_ZERO_WIDTH,  /* between digits */
    FLAW_EMPTY_FIELD, /* before a filled one */
};

/* The spaces, commas, quotes and brackets before a token. */
struct gap {
    int32_t size;       /* in characters, the invisible ones left out */
    int32_t delimiters; /* commas, semicolons and bars since the last bracket */
    int32_t tabs, closers;
    int32_t last; /* its last visible character */
    bool opens, quote, semicolon, newline;
};

enum { TOKEN_DIGITS_MAX = 18 };

struct token {
    enum token_kind kind;
    enum flaw_kind flaw;
    const char *start, *end;
    struct gap gap;
    int64_t value;  /* of a number of at most TOKEN_DIGITS_MAX digits */
    int32_t digits; /* in a word too */
    bool has_sign, leading_zero;
    bool has_letter, ends_label; /* a word; the latter if it ends in ':' or '=' */
};

/* Moves past the next token. */
void token_take(struct span *span, struct token *token);

static inline struct token token_peek(struct span span) {
    struct token token;
    token_take(&span, &token);
    return token;
}

#endif
