/* One thread's knowledge of the maze, with a flow along paths that share no cell, from the clean
 * cells to exposed ones. Each path needs a wall of its own, and by Menger's theorem as many walls
 * as there are paths in a largest flow are enough. Every change can be undone. */
#ifndef GRIDLAB_LAB_FAST_FLOW_H
#define GRIDLAB_LAB_FAST_FLOW_H

#include "lab/fast/result.h"

enum { LAB_STEPS_A_POLL = 1 << 14 };

struct lab_site {
    int16_t back;     /* the step to the cell before this one on its path; 0 if it is on none */
    uint8_t state;    /* an enum lab_state */
    uint8_t via : 4;  /* how the running search came here */
    uint8_t hint : 4; /* the side by which a long path last left, plus one; it affects only speed */
};

struct lab_change {
    int32_t cell;
    int16_t back;
    uint8_t state;
};

struct lab_flow {
    const struct lab_maze *maze;
    struct search *search;
    struct lab_site *sites;
    /* The clean cells, and after them those of the running search. While there are none, others may
     * borrow it: it has a place for each cell of the maze. */
    int32_t *queue;
    int32_t clean_count;
    struct lab_change *changes;
    int32_t change_count, change_capacity;
    int32_t steps_to_poll;
    bool halted; /* by the search, or for want of memory; what is known then means nothing */
    bool out_of_memory;
};

/* The clean cells' neighbours, which is where the paths leave them. */
struct lab_cut {
    int32_t saved; /* the weight of the clean cells and of these */
    int32_t count;
    int32_t walled; /* so many of the first are walls for good; the others may yet be clean */
    int32_t cells[LAB_WALLS_MAX];
};

struct lab_flow_mark {
    int32_t clean_count, change_count;
};

/* Sets the arena's `failed` for want of memory. */
void lab_flow_open(struct lab_flow *flow, const struct lab_maze *maze, struct search *search);
void lab_flow_close(struct lab_flow *flow);
/* Forgets everything but the maze. It must come before any other use. */
void lab_flow_reset(struct lab_flow *flow);
/* Takes a cell for infected until the next reset. There must be nothing to undo. */
void lab_flow_give_up(struct lab_flow *flow, int32_t cell);

void lab_flow_set(struct lab_flow *flow, int32_t cell, enum lab_state state);
/* Makes an open cell clean, and with it all that the nearest smallest cut then encloses. False if
 * that cut has more than `budget` cells: the flow must then be undone, and `cut` is unchanged. */
bool lab_flow_clean(struct lab_flow *flow, int32_t cell, int32_t budget, struct lab_cut *cut);
void lab_flow_undo(struct lab_flow *flow, struct lab_flow_mark mark);

struct lab_plan lab_cut_plan(const struct lab_cut *cut, int32_t budget);

/* Counts short steps of work, polls the search after so many, and says whether to go on. */
static inline bool lab_flow_spend(struct lab_flow *flow, int32_t steps) {
    flow->steps_to_poll -= steps;
    if (flow->steps_to_poll < 0) {
        flow->steps_to_poll = LAB_STEPS_A_POLL;
        flow->halted |= search_should_stop(flow->search);
    }
    return !flow->halted;
}

static inline struct lab_flow_mark lab_flow_mark(const struct lab_flow *flow) {
    return (struct lab_flow_mark){flow->clean_count, flow->change_count};
}

/* Whether a cell is clean, a wall or in the cut. */
static inline bool lab_flow_saves(const struct lab_flow *flow, int32_t cell) {
    const struct lab_site site = flow->sites[cell];
    return (site.state >= LAB_WALLED) | (flow->sites[cell + site.back].state == LAB_CLEAN);
}

#endif
