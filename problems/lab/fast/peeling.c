#include "lab/fast/peeling.h"

/* The choices in which every cell of `kept` is clean, and no cell outside `hope`. */
struct branch {
    uint64_t hope, kept;
    uint64_t walls; /* built already */
};

struct peeling {
    uint64_t empty;
    uint64_t clean; /* the best so far; its walls are the empty cells beside it */
    int32_t clean_count;
};

/* The cells with at least so many neighbours in some set. */
struct tally {
    uint64_t one, two, three, four;
};

static ALWAYS_INLINE struct tally tally_beside(uint64_t cells) {
    const uint64_t left = bitboard_left(cells), right = bitboard_right(cells);
    const uint64_t up = bitboard_up(cells), down = bitboard_down(cells);
    const uint64_t any_across = left | right, both_across = left & right;
    const uint64_t any_along = up | down, both_along = up & down;
    return (struct tally){.one = any_across | any_along,
                          .two = both_across | both_along | (any_across & any_along),
                          .three = (both_across & any_along) | (both_along & any_across),
                          .four = both_across & both_along};
}

/* The cells that are not clean and have no wall yet: each costs one if a clean cell touches it. */
static ALWAYS_INLINE uint64_t lost_cells(const struct peeling *peeling, struct branch branch) {
    return peeling->empty & ~branch.hope & ~branch.walls;
}

/* Too dear: a cell with more lost neighbours than there are walls left cannot be clean. */
static ALWAYS_INLINE uint64_t too_dear(uint64_t lost, int32_t budget) {
    const struct tally tally = tally_beside(lost);
    return budget == 0   ? tally.one
           : budget == 1 ? tally.two
           : budget == 2 ? tally.three
                         : tally.four;
}

static ALWAYS_INLINE bool may_improve(const struct peeling *peeling, struct branch branch) {
    return !(branch.kept & ~branch.hope) & (bitboard_count(branch.hope) > peeling->clean_count);
}

static ALWAYS_INLINE bool narrow(const struct peeling *peeling, struct branch *branch,
                                 int32_t budget) {
    for (;;) {
        branch->hope &= ~too_dear(lost_cells(peeling, *branch), budget);
        const uint64_t before = branch->hope;
        branch->hope &= ~too_dear(lost_cells(peeling, *branch), budget);
        if (!may_improve(peeling, *branch)) {
            return false;
        }
        if (branch->hope == before) {
            return true;
        }
    }
}

static void peel(struct peeling *peeling, struct branch branch, int32_t budget) {
    while (narrow(peeling, &branch, budget)) {
        const uint64_t lost = lost_cells(peeling, branch);
        if (bitboard_count(bitboard_beside(branch.hope) & lost) <= budget) {
            peeling->clean = branch.hope;
            peeling->clean_count = bitboard_count(branch.hope);
            return;
        }
        const struct tally tally = tally_beside(lost);
        const uint64_t three = tally.three & branch.hope, two = tally.two & branch.hope;
        const uint64_t cell = bitboard_first(three ? three : two ? two : tally.one & branch.hope);
        const uint64_t walls = bitboard_beside(cell) & lost;
        peel(peeling, (struct branch){branch.hope, branch.kept | cell, branch.walls | walls},
             budget - bitboard_count(walls));
        branch.hope &= ~cell;
    }
}

void lab_peeling_solve(const struct instance *instance, enum cpu_level cpu,
                       struct solution *solution) {
    const struct bitboard_square board = lab_bitboard_load(instance, (gridlab_cell){0, 0}, cpu);
    const int32_t budget = instance->option;
    if (bitboard_count(board.empty) < budget) {
        solution->outcome = GRIDLAB_IMPOSSIBLE;
        return;
    }
    struct peeling peeling = {.empty = board.empty};
    peel(&peeling, (struct branch){.hope = board.empty & ~bitboard_beside(board.viruses)}, budget);
    uint64_t walls = bitboard_beside(peeling.clean) & board.empty & ~peeling.clean;
    for (int32_t built = bitboard_count(walls); built < budget; built++) {
        const uint64_t free = board.empty & ~walls, infected = free & ~peeling.clean;
        walls |= bitboard_first(infected ? infected : free);
    }
    solution_prove(solution, GRIDLAB_OPTIMAL, bitboard_count(peeling.clean & ~walls));
    for (; walls; walls &= walls - 1) {
        witness_add(&solution->witness, bitboard_place(walls));
    }
}
