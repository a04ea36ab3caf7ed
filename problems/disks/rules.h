/* The disks, and what one turn does to them. */
#ifndef GRIDLAB_DISKS_RULES_H
#define GRIDLAB_DISKS_RULES_H

#include "contract/problem.h"
#include "disks/input.h"
#include "disks/mistakes.h"

enum { ERASED = 0 };

struct disks {
    const struct rulebook *rules;
    int32_t rings, places;
    int32_t *numbers; /* ring by ring from the innermost, each clockwise */
    bool *matched;    /* the numbers that are about to be erased */
};

struct mean {
    int64_t sum, count;
};

/* Takes its memory from the arena, and says whether there was enough. */
bool disks_set_up(struct disks *disks, const struct instance *input, const struct rulebook *rules,
                  struct arena *arena);

/* A turn is these steps in order. Rings are counted from 0 here. */
bool disks_ring_turns(const struct rulebook *rules, int32_t ring, int32_t x);
/* How many places clockwise; negative for counter-clockwise. */
int32_t disks_shift(const struct rulebook *rules, const int32_t *turn);
void disks_rotate(struct disks *disks, const int32_t *turn);
/* Says whether it found any equal neighbours. */
bool disks_match(struct disks *disks);
void disks_erase(struct disks *disks);
bool disks_must_adjust(const struct disks *disks, bool found);
struct mean disks_mean(const struct disks *disks);
void disks_adjust(struct disks *disks);

void disks_play_turn(struct disks *disks, const int32_t *turn);
gridlab_status disks_plain(const struct instance *input, const struct rulebook *rules,
                           struct search *search, struct solution *solution);

#endif
