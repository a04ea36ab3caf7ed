/* What a picture shows: one replay of a board, or two to compare. Renderers take it from here. */
#ifndef GRIDLAB_RENDER_EXPLANATION_H
#define GRIDLAB_RENDER_EXPLANATION_H

#include "contract/problem.h"

/* What to explain. With neither rules nor a witness, it is the answer. */
struct topic {
    const gridlab_problem *problem;
    const struct instance *instance; /* borrowed for as long as the explanation lives */
    const struct rulebook *rules;    /* optional: wrong rules, to set beside the right ones */
    const struct witness *witness;   /* optional: the user's own choice */
    const struct solution *solution; /* optional: the proven answer, if it is known already */
};

enum comparison {
    COMPARE_NOTHING,  /* the answer alone */
    COMPARE_CHOICES,  /* the best choice beside the user's */
    COMPARE_RULES,    /* one choice under the right rules and under wrong ones */
    COMPARE_SEARCHES, /* the best choice beside the one that a wrong search settles for */
};

/* One choice, played out. */
struct track {
    struct witness witness;
    struct replay replay;
    struct trace trace;
};

enum { TRACKS_MAX = 2 };

struct explanation {
    const gridlab_problem *problem;
    const struct instance *instance;
    struct rulebook rules;
    enum comparison comparison;
    struct solution right, wrong; /* `wrong` is what a program with these rules prints */
    int32_t track_count;
    struct track tracks[TRACKS_MAX]; /* the right or best one first */
    bool diverges;                   /* under COMPARE_RULES, the two tracks part ... */
    size_t divergence;               /* ... at this step */
};

/* Solves and replays. NULL if memory ran out. Where the search has a limit, see
 * explanation_stopped; with a NULL search there is none, so keep the board small. */
struct explanation *explanation_make(struct topic topic, struct search *search);
void explanation_free(struct explanation *explanation);

/* A solver was stopped, and there is nothing to draw. */
bool explanation_stopped(const struct explanation *explanation);
/* Whether the wrong rules print another answer than the right ones on this board. */
bool explanation_answers_differ(const struct explanation *explanation);

#endif
