/* Each step takes a hopeful cell beside lost ones. Either it is clean, and those neighbours are
 * walls, or it is lost too. There is a function for each number of walls left, and none is
 * recursive, so that the whole search is compiled once for each kind of processor. */
#include "lab/fast/peeling.h"

/* The choices in which every cell of `kept` is clean, and no cell outside `hope`. */
struct branch {
    uint64_t open; /* the empty cells without a wall yet */
    uint64_t hope, kept;
};

struct peeling {
    /* Two ways in: a wall that touches no virus and has fewer than three empty neighbours would
     * save more one step nearer to the infection. These are the other cells. */
    uint64_t wallable;
    uint64_t clean; /* the best so far; its walls are the empty cells beside it */
    int32_t clean_count;
};

/* The cells with at least so many neighbours in some set. */
struct tally {
    uint64_t one, two, three;
};

static ALWAYS_INLINE struct tally tally_beside(uint64_t cells) {
    const uint64_t left = bitboard_left(cells), right = bitboard_right(cells);
    const uint64_t up = bitboard_up(cells), down = bitboard_down(cells);
    const uint64_t any_across = left | right, both_across = left & right;
    const uint64_t any_along = up | down, both_along = up & down;
    return (struct tally){.one = any_across | any_along,
                          .two = both_across | both_along | (any_across & any_along),
                          .three = (both_across & any_along) | (both_along & any_across)};
}

/* Not clean, and with no wall yet: each costs one if a clean cell touches it. */
static ALWAYS_INLINE uint64_t lost_cells(struct branch branch) {
    return branch.open & ~branch.hope;
}

static ALWAYS_INLINE bool may_improve(const struct peeling *peeling, struct branch branch) {
    return !(branch.kept & ~branch.hope) && bitboard_count(branch.hope) > peeling->clean_count;
}

static ALWAYS_INLINE void record(struct peeling *peeling, uint64_t clean) {
    peeling->clean = clean;
    peeling->clean_count = bitboard_count(clean);
}

/* Too dear: a cell is lost if it has more lost neighbours than there are walls left, or one that
 * takes no wall. Says whether there is still something to branch on. */
static ALWAYS_INLINE bool narrow(struct peeling *peeling, struct branch *branch, uint64_t wallable,
                                 int32_t walls_left) {
    for (uint64_t before = ~branch->hope; branch->hope != before;) {
        const uint64_t lost = lost_cells(*branch);
        const struct tally tally = tally_beside(lost);
        const uint64_t too_dear = walls_left == 1 ? tally.two : walls_left == 2 ? tally.three : 0;
        before = branch->hope;
        branch->hope &= ~(too_dear | bitboard_beside(lost & ~wallable));
        if (!may_improve(peeling, *branch)) {
            return false;
        }
    }
    if (bitboard_count(bitboard_beside(branch->hope) & lost_cells(*branch)) <= walls_left) {
        record(peeling, branch->hope);
        return false;
    }
    return true;
}

/* Spreads the infection from the lost cells through all but `spared`, and takes from the hope what
 * it reaches. False as soon as the branch cannot improve. */
static ALWAYS_INLINE bool spread(const struct peeling *peeling, struct branch *branch,
                                 uint64_t spared) {
    const uint64_t passable = branch->open & ~spared;
    uint64_t infected = lost_cells(*branch) & passable;
    for (;;) {
        const uint64_t before = infected | (bitboard_beside(infected) & passable);
        const uint64_t touched = bitboard_beside(before);
        infected = before | (touched & passable);
        branch->hope &= ~touched;
        if (!may_improve(peeling, *branch)) {
            return false;
        }
        if (infected == before) {
            return true;
        }
    }
}

/* The kept cells, grown through the hope until they meet `goal` or can grow no more. */
static ALWAYS_INLINE uint64_t grow_towards(struct branch branch, uint64_t goal) {
    uint64_t grown = branch.kept;
    for (uint64_t before = 0; !(grown & goal) && grown != before;) {
        before = grown;
        grown |= bitboard_beside(grown) & branch.hope;
    }
    return grown;
}

static ALWAYS_INLINE void place_no_wall(struct peeling *peeling, struct branch branch) {
    if (spread(peeling, &branch, 0)) {
        record(peeling, branch.hope);
    }
}

/* Last wall: it blocks every way from the kept cells to a lost one, so it is on a shortest. */
static ALWAYS_INLINE void place_one_wall(struct peeling *peeling, struct branch branch) {
    const uint64_t beside_lost = bitboard_beside(lost_cells(branch));
    const uint64_t near = grow_towards(branch, beside_lost);
    uint64_t wallable = peeling->wallable;
    if (near & beside_lost) {
        const uint64_t last = bitboard_first(near & beside_lost);
        const uint64_t end = bitboard_first(bitboard_beside(last) & lost_cells(branch));
        wallable &= ((near & ~beside_lost) | last | end) & ~branch.kept;
        if (!spread(peeling, &branch, wallable)) {
            return;
        }
    }
    while (narrow(peeling, &branch, wallable, 1)) {
        const uint64_t wall = bitboard_first(bitboard_beside(branch.hope) & lost_cells(branch));
        place_no_wall(peeling, (struct branch){branch.open & ~wall, branch.hope, branch.kept});
        branch.hope &= ~bitboard_beside(wall);
    }
}

/* A cell among `cells` to branch on. One with two lost neighbours leaves fewer walls to place, and
 * one with no hopeful neighbour is best left for the bound to drop. */
static ALWAYS_INLINE uint64_t choose_cell(struct branch branch, uint64_t cells) {
    const struct tally tally = tally_beside(lost_cells(branch));
    const uint64_t joined = cells & bitboard_beside(branch.hope);
    const uint64_t best = joined & tally.two, good = joined & tally.one;
    return bitboard_first(best ? best : good ? good : cells & tally.one);
}

/* Returns the branch in which `cell` is clean, and leaves the other in `branch`. */
static ALWAYS_INLINE struct branch split(struct branch *branch, uint64_t cell) {
    const uint64_t walls = bitboard_beside(cell) & lost_cells(*branch);
    const struct branch clean = {branch->open & ~walls, branch->hope, branch->kept | cell};
    branch->hope &= ~cell;
    return clean;
}

static ALWAYS_INLINE void place_two_walls(struct peeling *peeling, struct branch branch) {
    while (narrow(peeling, &branch, peeling->wallable, 2)) {
        const uint64_t beside_lost = bitboard_beside(lost_cells(branch));
        const uint64_t near = grow_towards(branch, beside_lost);
        const struct branch clean =
            split(&branch, choose_cell(branch, near & beside_lost ? near : branch.hope));
        if (bitboard_count(branch.open ^ clean.open) == 1) {
            place_one_wall(peeling, clean);
        } else {
            place_no_wall(peeling, clean);
        }
    }
}

static ALWAYS_INLINE void place_three_walls(struct peeling *peeling, struct branch branch) {
    while (narrow(peeling, &branch, peeling->wallable, 3)) {
        const struct branch clean = split(&branch, choose_cell(branch, branch.hope));
        const int32_t built = bitboard_count(branch.open ^ clean.open);
        if (built == 2) {
            place_one_wall(peeling, clean);
        } else if (built == 1) {
            place_two_walls(peeling, clean);
        } else if (built == 3) {
            place_no_wall(peeling, clean);
        }
    }
}

/* The largest clean set that at most `walls` walls can keep. */
static ALWAYS_INLINE uint64_t largest_clean_set(struct bitboard_square board, int32_t walls) {
    const uint64_t exposed = bitboard_beside(board.viruses);
    struct peeling peeling = {.wallable = exposed | tally_beside(board.empty).three};
    const struct branch all = {.open = board.empty, .hope = board.empty & ~exposed};
    if (walls == 3) {
        place_three_walls(&peeling, all);
    } else if (walls == 2) {
        place_two_walls(&peeling, all);
    } else if (walls == 1) {
        place_one_wall(&peeling, all);
    } else {
        place_no_wall(&peeling, all);
    }
    return peeling.clean;
}

static ALWAYS_INLINE void solve(struct bitboard_square board, int32_t wall_count,
                                struct solution *solution) {
    if (bitboard_count(board.empty) < wall_count) {
        solution->outcome = GRIDLAB_IMPOSSIBLE;
        return;
    }
    const uint64_t clean = largest_clean_set(board, wall_count);
    uint64_t walls = bitboard_beside(clean) & board.empty & ~clean;
    /* A spare wall costs a clean cell only when no infected cell is left for it. */
    while (bitboard_count(walls) < wall_count) {
        const uint64_t infected = board.empty & ~walls & ~clean;
        walls |= bitboard_first(infected ? infected : clean & ~walls);
    }
    solution_prove(solution, GRIDLAB_OPTIMAL, bitboard_count(clean & ~walls));
    for (; walls; walls &= walls - 1) {
        witness_add(&solution->witness, bitboard_place(walls));
    }
}

#if CPU_X86
TARGET_AVX2 static void solve_with_bit_instructions(struct bitboard_square board,
                                                    int32_t wall_count, struct solution *solution) {
    solve(board, wall_count, solution);
}
#endif

void lab_peeling_solve(const struct instance *instance, enum cpu_level cpu,
                       struct solution *solution) {
    const struct bitboard_square board = lab_bitboard_load(instance, (gridlab_cell){0, 0}, cpu);
#if CPU_X86
    if (cpu >= CPU_AVX2) {
        solve_with_bit_instructions(board, instance->option, solution);
        return;
    }
#endif
    solve(board, instance->option, solution);
}
