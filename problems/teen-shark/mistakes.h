/* The mistakes that people make in this problem, and the variants of each. */
#ifndef GRIDLAB_TEEN_SHARK_MISTAKES_H
#define GRIDLAB_TEEN_SHARK_MISTAKES_H

#include "contract/mistake.h"

enum shark_mistake {
    BOARD_NOT_RESTORED,
    DIRECTIONS_NOT_RESTORED,
    TURNS_ACCUMULATE,
    TURN_NOT_STORED,
    EMPTY_CELL_BLOCKS_FISH,
    SHARK_LEAVES_GHOST,
    EATEN_FISH_MOVES,
    GREEDY,
    ONE_STEP,
    DIRECTION_OFF_BY_ONE,
    SHARK_KEEPS_DIRECTION,
    EMPTY_CELL_BLOCKS_SHARK,
    NEAREST_FISH_ONLY,
    TWO_STEPS_AT_MOST,
    TURNS_CLOCKWISE,
    DIRECTIONS_NOT_SWAPPED,
    FISH_MOVES_TWICE,
    LAST_FISH_STAYS,
    SHARK_MISTAKES,
};

enum { NEVER_STORED, LOST_IN_A_SWAP, LOST_IN_EMPTY_CELL, STORED_IN_OLD_CELL, NOT_STORED_VARIANTS };
enum { TURNS_AWAY, WAITS_TURNED, WAITS_UNTURNED, BLOCKS_FISH_VARIANTS };
enum { GHOST_EVERYWHERE, GHOST_AT_START, GHOST_FOR_A_ROUND, GHOST_VARIANTS };
enum { ONE_TOO_HIGH, ONE_TOO_LOW, OFF_BY_ONE_VARIANTS };
enum { TURNS_BACKWARDS, TABLE_CLOCKWISE, CLOCKWISE_VARIANTS };
enum { TURN_LEFT_IN_OLD_CELL, TURN_LOST_TOO, TURN_OVERWRITES_TARGET, NOT_SWAPPED_VARIANTS };
enum { AGAIN_IN_LATER_CELL, AGAIN_IN_LATER_ROW, MOVES_TWICE_VARIANTS };

/* The variants of the three mistakes about state are sets of these habits. */
enum habit {
    /* What outlasts a branch of the search. */
    LEAKS_PLACES = 1 << 0,
    LEAKS_HEADINGS = 1 << 1,
    LEAKS_CELL_HEADINGS = 1 << 2, /* directions are a board of their own, which is shared */
    LEAKS_MEALS = 1 << 3,
    LEAKS_FIRST_MEAL = 1 << 4, /* the branch copies the board, but only after that meal */
    PUTS_MEAL_BACK = 1 << 5,   /* over whatever has swum there since */
    PUTS_NUMBER_ONLY = 1 << 6, /* and leaves the direction that is in that cell */
    /* With a leak, prey that was listed before the first branch may be gone by its turn. */
    LISTS_PREY_FIRST = 1 << 7,
    EMPTY_IS_MINUS_ONE = 1 << 8,
    /* What becomes of an eaten fish that still moves. */
    RESTS_UNDER_SHARK = 1 << 9,
    ERASES_MEAL = 1 << 10,
    MARKS_SHARK = 1 << 11,    /* fish avoid a mark on the board, not the shark's coordinates */
    SWAPS_CONTENTS = 1 << 12, /* a move exchanges two cells without writing the fish's number */
    EATS_AGAIN = 1 << 13,
};

extern const struct mistake shark_mistakes[SHARK_MISTAKES];

uint32_t shark_habits(const struct rulebook *rules);

static inline bool slips_as(const struct rulebook *rules, enum shark_mistake mistake,
                            int32_t variant) {
    return makes(rules, (int32_t)mistake) && rules->variant[mistake] == variant;
}

#endif
