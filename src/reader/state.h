/* The reader's state, and the steps that its files share. A step that returns false has set
 * `status`, unless it says otherwise. */
#ifndef GRIDLAB_READER_STATE_H
#define GRIDLAB_READER_STATE_H

#include "reader/claim.h"
#include "reader/clean.h"
#include "reader/line.h"
#include "reader/reader.h"
#include "reader/window.h"

enum {
    MEGABYTE = 1024 * 1024,
    LINE_LIMIT = MEGABYTE,         /* for any line, */
    LINE_BYTES_A_NUMBER = 32,      /* with this much more for each number of its board, */
    LINE_CEILING = 100 * MEGABYTE, /* up to this */
    SKIP_LIMIT = 4 * MEGABYTE,     /* for the text between two rows or boards */
    /* How much of a board is kept for a second reading. Clean text must not outgrow the cache. */
    KEEP_CLEAN = 32 * 1024,
    KEEP_PASTED = 4 * MEGABYTE,

    TITLE_NUMBERS = 6, /* a line with words and more numbers than this is no date or the like */
    EXCERPT_CHARACTERS = 120,
    QUOTE_CHARACTERS = 24,
};

/* One of a board's numbers. */
struct spot {
    bool is_set;
    enum site site; /* SITE_HEADER or SITE_VALUE */
    int32_t index;
};

/* How the board that is being read, or was read last, is written. */
struct board_style {
    int64_t first_line;
    int64_t first_pasted; /* the first line that did not take the fast path */
    int32_t marker;
    bool has_marker;   /* false until its first line is read */
    bool run_together; /* it has packed digits, or several rows on a line */
    int32_t rows, columns;
    int32_t last_width; /* of its last line, be that a row or a record */
};

struct reader {
    struct reader_setup setup;
    gridlab_status status;
    struct window window;

    struct line line; /* the window's next line, if `has_line` */
    size_t line_size, line_limit;
    bool has_line;
    bool line_holds_boards; /* its run is known to be a whole number of boards */
    size_t skipped;         /* bytes since the last row */

    int64_t boards;      /* those begun */
    int64_t kept_boards; /* those begun before the text that the window keeps */
    int64_t count;       /* those announced, in the counted layout */
    bool board_follows;  /* nothing stands between the last board and the next */
    struct board_style style;
    struct claim claim;
    enum cue awaited; /* words have announced an answer on a later line */
    struct remarks remarks;

    struct spot blamed;   /* where the fault lies, if that is in text already passed */
    bool is_review;       /* this is a second reading, which needs no third */
    struct spot sought;   /* the number whose place a second reading is to note, */
    int64_t sought_board; /* and its board */

    struct fault fault;
    char excerpt[(EXCERPT_CHARACTERS + 3) * CHARACTER_BYTES];
    char quote[(QUOTE_CHARACTERS + 2) * CHARACTER_BYTES];
};

static inline const struct format *reader_format(const struct reader *reader) {
    return &reader->setup.problem->format;
}

static inline struct clean_text reader_clean_text(const struct reader *reader) {
    const struct window *window = &reader->window;
    return (struct clean_text){window->text + window->at, window->text + window->lines_end};
}

static inline struct row_shape reader_opening_shape(const struct reader *reader) {
    const struct fields *header = &reader_format(reader)->header;
    return (struct row_shape){.fields = header, .width = header->count, .beyond_judge = true};
}

/* The longest line that a board of this many numbers may have. */
static inline size_t reader_line_limit(int32_t size) {
    return (size_t)min64(LINE_LIMIT + (int64_t)size * LINE_BYTES_A_NUMBER, LINE_CEILING);
}

/* ---- lines.c ---- */

/* Makes `line` the next line. Also false, with no status set, at the end of the text. */
bool reader_peek(struct reader *reader);
/* Moves past `line`, which was part of a board. */
void reader_pass(struct reader *reader);
/* Moves past `line`, which was not. */
bool reader_skip(struct reader *reader);
/* Whether looking further could keep someone waiting for an answer that is already due. */
bool reader_would_wait(const struct reader *reader);
/* Takes up to `rows` rows by the fast path, reading more text as needed, and says how many. */
int32_t reader_take_clean(struct reader *reader, const struct row_shape *shape, int32_t rows,
                          int32_t *values);
/* Takes the line's next number. */
bool reader_take_value(struct reader *reader, const struct field *field, struct spot spot,
                       int32_t *value);
/* Holds a token's value to a field's ranges. */
bool reader_check_value(struct reader *reader, const struct field *field, struct spot spot,
                        const struct token *token);
/* The numbers left on the line, or its digits if it is a packed row. */
int32_t reader_line_width(const struct reader *reader);
/* After a refusal: passes this line and the like ones after it, and counts them; 0 if they do not
 * end in sight. `has_line` then says whether other numbers follow. */
int32_t reader_count_alike(struct reader *reader);

/* ---- fault.c. The first refusal stands, and each returns false. ---- */

/* At a character of `line`, or nowhere for NULL. */
bool reader_refuse(struct reader *reader, const char *at, struct message cause);
/* At the line's next number. */
bool reader_refuse_run(struct reader *reader, struct message cause);
/* For a text whose one argument is the characters from `start` to `end`. */
bool reader_refuse_quoting(struct reader *reader, const char *start, const char *end,
                           const struct text *cause);
/* At the line's first word that is no label. */
bool reader_refuse_word(struct reader *reader);
/* At a number that was read earlier. */
bool reader_refuse_spot(struct reader *reader, struct spot spot, struct message cause);
/* True if the line's run has no flaw. */
bool reader_check_flaws(struct reader *reader);
void reader_place_fault(struct reader *reader, int64_t number, struct span line, const char *at);

/* ---- recognise.c. These set no status. ---- */

/* Moves past a first line's numbers, and gives their sizes to an instance that has no values.
 * False unless they are there and accepted. */
bool reader_peek_shape(const struct reader *reader, struct span *run, struct instance *shape);
/* Whether a run is one whole board or more, first lines included. */
bool reader_holds_boards(const struct reader *reader, struct span run);
/* The same for the line's run, and remembered until the next line. */
bool reader_at_boards(struct reader *reader);
/* Whether the next line plainly starts a board. It need not have been peeked at. */
bool reader_at_clean_opening(const struct reader *reader);
/* Whether the line is words about a board, and no part of one. */
bool reader_at_title(const struct reader *reader);
/* Whether the line may stand inside a board, before row `row`, without being part of it. */
bool reader_at_filler(const struct reader *reader, int32_t row);

/* ---- opening.c ---- */

/* Also false, with no status set, if the text ends first. */
bool reader_read_count(struct reader *reader);
/* Passes titles and reads the first line. Also false, with no status set, if no board comes. */
bool reader_read_opening(struct reader *reader, struct instance *instance);
/* Refuses a line that has not the numbers of a first line. Returns as reader_count_alike does. */
int32_t reader_refuse_opening(struct reader *reader);

/* ---- rows.c ---- */

bool reader_read_rows(struct reader *reader, struct instance *instance);

/* ---- trailer.c ---- */

/* Reads what follows a board, as far as is possible without keeping its answer waiting. It may
 * return true with a status set, which is then the next board's. */
bool reader_read_trailer(struct reader *reader);
/* Reads the rest of that. Also false, with no status set, if no more numbers come. */
bool reader_finish_trailer(struct reader *reader);

/* ---- review.c ---- */

/* Completes a fault by reading its board again: for the place, and as other problems' input. */
void reader_review(struct reader *reader, const struct instance *instance);

#endif
