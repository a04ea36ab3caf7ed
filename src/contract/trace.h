/* The replay of a witness as plain events. Problems write traces and know no renderer; renderers
 * read them and know no problem.
 *
 * A trace is a list of steps. A step's events come first, and trace_step closes it with a caption.
 * The first step draws the board as it was read; every face starts zeroed, with the first look. */
#ifndef GRIDLAB_CONTRACT_TRACE_H
#define GRIDLAB_CONTRACT_TRACE_H

#include "base/text.h"

/* What a look means to the eye. Renderers choose the colours, and tell them apart without any. */
enum tone {
    TONE_PLAIN,   /* background: an empty cell, a number */
    TONE_SOLID,   /* an obstacle */
    TONE_SOURCE,  /* where the action comes from: an active virus, the shark */
    TONE_DORMANT, /* not active yet: an inactive virus */
    TONE_SPREAD,  /* reached by the action; shaded by its number, where it has one */
    TONE_CHOSEN,  /* the witness: a new wall, a cell of the piece */
    TONE_GOOD,    /* counted towards the answer: a clean cell */
    TONE_BAD,     /* what spoils the answer: a cell never reached */
    TONE_PIECE,   /* something that moves: a fish */
    TONE_COUNT,
};

/* A kind of cell, and a line of the legend. */
struct look {
    const char *id; /* public, in JSON */
    const struct text *name;
    enum tone tone;
    char symbol; /* ASCII; stands for the cell, or before its number. A space for none. */
};

/* Counter-clockwise from up, as the shark's directions are. */
enum arrow {
    ARROW_NONE,
    ARROW_UP,
    ARROW_UP_LEFT,
    ARROW_LEFT,
    ARROW_DOWN_LEFT,
    ARROW_DOWN,
    ARROW_DOWN_RIGHT,
    ARROW_RIGHT,
    ARROW_UP_RIGHT,
};

/* All that a cell shows. */
struct face {
    uint8_t look;  /* in the problem's table */
    uint8_t arrow; /* an enum arrow */
    bool numbered;
    int32_t number;
};

enum event_kind {
    EVENT_SET,  /* the cell shows `face` from now on */
    EVENT_MOVE, /* for this step only: an arrow from the cell to `to` */
    EVENT_MARK, /* for this step only: look here; with a label if `face.numbered` */
};

struct event {
    enum event_kind kind;
    gridlab_cell cell;
    union {
        struct face face;
        gridlab_cell to;
    };
};

enum step_weight {
    STEP_DETAIL, /* one of many alike: a second of the spread, one fish's move */
    STEP_KEY,    /* a short account shows these alone */
};

struct step {
    struct message caption; /* its strings are constants */
    enum step_weight weight;
    bool scored;
    int64_t score;     /* the running score; at the last step, the witness's */
    size_t events_end; /* its events start where those of the step before end */
};

/* Room to draw the largest board twice over. */
enum { TRACE_EVENTS_MAX = 36000000 };

/* Zero-initialise it. Every writer accepts NULL and then does nothing. */
struct trace {
    int32_t rows, columns;
    struct event *events;
    size_t event_count, event_capacity;
    struct step *steps;
    size_t step_count, step_capacity;
    bool scored;
    int64_t score;
    bool failed; /* memory ran out, or it is too long */
    bool too_long;
};

void trace_begin(struct trace *trace, int32_t rows, int32_t columns);
void trace_set(struct trace *trace, gridlab_cell cell, struct face face);
/* On rings `to.column` is not wrapped: three places counter-clockwise from column 0 is -3. */
void trace_move(struct trace *trace, gridlab_cell from, gridlab_cell to);
void trace_mark(struct trace *trace, gridlab_cell cell);
void trace_label(struct trace *trace, gridlab_cell cell, int32_t label);
/* The score of this step and of those after it. */
void trace_score(struct trace *trace, int64_t score);
void trace_step(struct trace *trace, enum step_weight weight, struct message caption);
void trace_free(struct trace *trace);

static inline struct face plain_face(int32_t look) {
    return (struct face){.look = (uint8_t)look};
}

static inline struct face numbered_face(int32_t look, int32_t number) {
    return (struct face){.look = (uint8_t)look, .numbered = true, .number = number};
}

#endif
