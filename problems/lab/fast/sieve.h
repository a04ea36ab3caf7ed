/* Spares the search most of a board whose best clusters are small. The dual shows which walls lie
 * on a lobe heavy enough to matter; whatever the base line reaches without meeting one of those is
 * in no cluster of a better plan, unless that cluster touches the base line itself. */
#ifndef GRIDLAB_LAB_FAST_SIEVE_H
#define GRIDLAB_LAB_FAST_SIEVE_H

#include "lab/fast/crew.h"
#include "lab/fast/lobes.h"

struct lab_sieve {
    struct lab_crew *crew;
    struct lab_dual dual;
    struct lab_ball *balls; /* one for each worker */
    int32_t weighed_length;
    int32_t *heaviest; /* for each large node, its heaviest walk of every length up to that */
    int32_t *promises; /* for each of the dual's nodes: no plan that needs its lobes saves more */
    _Atomic uint64_t *marks;
    struct lab_tiles outside; /* flooded from the base line up to the marked walls */
    struct lab_seeds suspects, base_line;
    int32_t suspect_limit;
};

/* False for want of memory, or if the search was stopped. All its memory is the arena's. */
bool lab_sieve_open(struct lab_sieve *sieve, struct lab_crew *crew);
/* Makes the crew's plan optimal for its budget. False if too much of the board passes the sieve,
 * for want of memory, or if the search was stopped. */
bool lab_sieve_solve(struct lab_sieve *sieve);

#endif
