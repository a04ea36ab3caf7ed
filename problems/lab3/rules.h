/* The rules of lab3, and the plain solver. */
#ifndef GRIDLAB_LAB3_RULES_H
#define GRIDLAB_LAB3_RULES_H

#include "lab/floor.h"
#include "lab3/mistakes.h"

/* The time of a cell that is not reached, and of a choice that does not fill the board. */
enum { NEVER = -1 };

struct outbreak {
    const struct rulebook *rules;
    struct lab3_habits habits;
    struct floor floor;
    struct places viruses, active;
    int32_t empty;    /* cells, at the start */
    int32_t *arrival; /* the second at which each place is reached */
    int32_t *queue;
    int32_t queue_start, queue_end; /* the places reached, if none jumped the queue */
};

/* How one choice of active viruses ends. */
struct ending {
    int32_t seconds;    /* or NEVER */
    int32_t unreached;  /* cells that had to be reached, and were not */
    int32_t last_place; /* the first of the cells that the clock waited for longest; 0 if none */
};

/* It starts with room for M active viruses, and none chosen. False if memory ran out. */
bool lab3_open(struct outbreak *outbreak, const struct instance *instance,
               const struct rulebook *rules, struct search *search);

bool lab3_must_reach(const struct outbreak *outbreak, int32_t place);

/* Spreads from the active viruses. */
struct ending lab3_trial(struct outbreak *outbreak);
/* What is printed when the best choice takes this long. */
int64_t lab3_answer(const struct outbreak *outbreak, int32_t seconds);

gridlab_status lab3_plain(const struct instance *instance, const struct rulebook *rules,
                          struct search *search, struct solution *solution);

#endif
