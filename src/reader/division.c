#include "reader/division.h"

#include "base/numbers.h"

/* How firmly a gap sets two numbers apart. Spaces and commas never end a row. */
enum { BY_QUOTE = 1, BY_SEMICOLON = 2, BY_BRACKET = 4, BY_NEWLINE = 64 };

static int32_t firmness(const struct gap *gap) {
    return gap->quote * BY_QUOTE + gap->semicolon * BY_SEMICOLON +
           min32(gap->closers, 8) * BY_BRACKET + gap->newline * BY_NEWLINE;
}

struct division division_find(struct span run, int32_t count, int32_t depth) {
    int32_t lowest = INT32_MAX;
    int32_t highest = 0;
    int32_t gaps = 0;
    int32_t lowest_gaps = 0;
    for (int32_t i = 0; i < count; i++) {
        struct token token;
        token_take(&run, &token);
        if (i > 0 && i % depth == 0) {
            const int32_t firm = firmness(&token.gap);
            lowest_gaps = firm < lowest ? 1 : lowest_gaps + (firm == lowest);
            lowest = min32(lowest, firm);
            highest = max32(highest, firm);
            gaps++;
        }
    }
    lowest = min32(lowest, highest);
    /* In "1;2;3 4;5;6" the semicolons are too many to be the ends of rows. */
    const bool could_end_rows = highest - lowest >= BY_BRACKET || 2 * lowest_gaps >= gaps;
    return (struct division){.has_rows = highest > lowest && could_end_rows,
                             .has_bracketed_cells = lowest >= BY_BRACKET,
                             .within_row = lowest};
}

int32_t division_row_length(struct division division, struct span run) {
    for (int32_t length = 0;; length++) {
        struct token token;
        token_take(&run, &token);
        if (token.kind == TOKEN_END || (length > 0 && firmness(&token.gap) > division.within_row)) {
            return length;
        }
    }
}
