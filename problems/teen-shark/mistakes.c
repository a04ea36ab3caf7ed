/* What each mistake is called, and which variant is which. rules.c and hunt.c act them out. */
#include "teen-shark/mistakes.h"

#include "base/numbers.h"
#include "teen-shark/mistake_messages.h"

enum {
    LEAKS_ALL = LEAKS_PLACES | LEAKS_HEADINGS | LEAKS_MEALS,
    LEAKS_INNER_LISTS = LEAKS_HEADINGS | LEAKS_MEALS, /* Python's [row[:] for row in board] */
    LISTS_WITH_MINUS_ONE = LISTS_PREY_FIRST | EMPTY_IS_MINUS_ONE,
};

static const uint16_t BOARD_HABITS[] = {
    LEAKS_ALL,
    LEAKS_ALL | LISTS_PREY_FIRST,
    LEAKS_ALL | LISTS_WITH_MINUS_ONE,
    LEAKS_ALL | PUTS_MEAL_BACK,
    LEAKS_ALL | PUTS_MEAL_BACK | PUTS_NUMBER_ONLY,
    LEAKS_FIRST_MEAL,
    LEAKS_MEALS,
};

static const uint16_t DIRECTION_HABITS[] = {
    LEAKS_HEADINGS,
    LEAKS_CELL_HEADINGS,
    LEAKS_INNER_LISTS,
    LEAKS_INNER_LISTS | LISTS_PREY_FIRST,
    LEAKS_INNER_LISTS | LISTS_WITH_MINUS_ONE,
};

static const uint16_t EATEN_HABITS[] = {
    0,
    RESTS_UNDER_SHARK,
    ERASES_MEAL,
    ERASES_MEAL | SWAPS_CONTENTS,
    ERASES_MEAL | EATS_AGAIN,
    ERASES_MEAL | EATS_AGAIN | RESTS_UNDER_SHARK,
    ERASES_MEAL | MARKS_SHARK,
    ERASES_MEAL | MARKS_SHARK | SWAPS_CONTENTS,
    ERASES_MEAL | MARKS_SHARK | EATS_AGAIN,
};

static uint32_t habits_of(const struct rulebook *rules, enum shark_mistake mistake,
                          const uint16_t *habits) {
    return makes(rules, (int32_t)mistake) ? habits[rules->variant[mistake]] : 0;
}

uint32_t shark_habits(const struct rulebook *rules) {
    return habits_of(rules, BOARD_NOT_RESTORED, BOARD_HABITS) |
           habits_of(rules, DIRECTIONS_NOT_RESTORED, DIRECTION_HABITS) |
           habits_of(rules, EATEN_FISH_MOVES, EATEN_HABITS);
}

static struct message describe_board(int32_t variant) {
    const uint32_t habits = BOARD_HABITS[variant];
    return PHRASE(habits & PUTS_MEAL_BACK     ? &msg_shark_only_meal_put_back
                  : habits & LEAKS_FIRST_MEAL ? &msg_shark_meal_not_put_back
                  : habits & LEAKS_PLACES     ? &msg_shark_nothing_restored
                                              : &msg_shark_meals_not_restored);
}

static struct message describe_directions(int32_t variant) {
    const uint32_t habits = DIRECTION_HABITS[variant];
    return PHRASE(habits & LEAKS_MEALS           ? &msg_shark_shallow_copy
                  : habits & LEAKS_CELL_HEADINGS ? &msg_shark_direction_board_shared
                                                 : &msg_shark_fish_directions_shared);
}

static struct message describe_not_stored(int32_t variant) {
    return PHRASE(variant == NEVER_STORED         ? &msg_shark_never_stored
                  : variant == LOST_IN_A_SWAP     ? &msg_shark_lost_in_a_swap
                  : variant == LOST_IN_EMPTY_CELL ? &msg_shark_lost_in_empty_cell
                                                  : &msg_shark_stored_in_old_cell);
}

static struct message describe_blocked(int32_t variant) {
    return PHRASE(variant == TURNS_AWAY ? &msg_shark_turns_away : &msg_shark_waits);
}

static struct message describe_ghost(int32_t variant) {
    return PHRASE(variant == GHOST_EVERYWHERE ? &msg_shark_ghost_everywhere
                  : variant == GHOST_AT_START ? &msg_shark_ghost_at_start
                                              : &msg_shark_ghost_for_a_round);
}

static struct message describe_eaten(int32_t variant) {
    const bool revives = EATEN_HABITS[variant] & EATS_AGAIN;
    return PHRASE(revives ? &msg_shark_eaten_again : &msg_shark_eaten_pushes);
}

static struct message describe_off_by_one(int32_t variant) {
    return PHRASE(variant == ONE_TOO_HIGH ? &msg_shark_one_too_high : &msg_shark_one_too_low);
}

static struct message describe_clockwise(int32_t variant) {
    return PHRASE(variant == TURNS_BACKWARDS ? &msg_shark_turns_backwards
                                             : &msg_shark_table_clockwise);
}

const struct mistake shark_mistakes[SHARK_MISTAKES] = {
    [BOARD_NOT_RESTORED] = {"board-not-restored", MISTAKE_IN_RULES, &msg_shark_board_shared,
                            &msg_shark_board_shared_fix, COUNT_OF(BOARD_HABITS), NULL,
                            describe_board},
    [DIRECTIONS_NOT_RESTORED] = {"directions-not-restored", MISTAKE_IN_RULES,
                                 &msg_shark_directions_shared, &msg_shark_directions_shared_fix,
                                 COUNT_OF(DIRECTION_HABITS), NULL, describe_directions},
    [TURNS_ACCUMULATE] = {"turns-accumulate", MISTAKE_IN_RULES, &msg_shark_turns_accumulate,
                          &msg_shark_turns_accumulate_fix, 1, NULL, NULL},
    [TURN_NOT_STORED] = {"turn-not-stored", MISTAKE_IN_RULES, &msg_shark_turn_not_stored,
                         &msg_shark_turn_not_stored_fix, NOT_STORED_VARIANTS, NULL,
                         describe_not_stored},
    [EMPTY_CELL_BLOCKS_FISH] = {"empty-cell-blocks-fish", MISTAKE_IN_RULES, &msg_shark_blocks_fish,
                                &msg_shark_blocks_fish_fix, BLOCKS_FISH_VARIANTS, NULL,
                                describe_blocked},
    [SHARK_LEAVES_GHOST] = {"shark-leaves-ghost", MISTAKE_IN_RULES, &msg_shark_ghost,
                            &msg_shark_ghost_fix, GHOST_VARIANTS, NULL, describe_ghost},
    [EATEN_FISH_MOVES] = {"eaten-fish-moves", MISTAKE_IN_RULES, &msg_shark_eaten_moves,
                          &msg_shark_eaten_moves_fix, COUNT_OF(EATEN_HABITS), NULL, describe_eaten},
    [GREEDY] = {"greedy", MISTAKE_IN_SEARCH, &msg_shark_greedy, &msg_shark_try_all_fix, 1, NULL,
                NULL},
    [ONE_STEP] = {"one-step", MISTAKE_IN_SEARCH, &msg_shark_one_step, &msg_shark_distance_fix, 1,
                  NULL, NULL},
    [DIRECTION_OFF_BY_ONE] = {"direction-off-by-one", MISTAKE_IN_RULES, &msg_shark_off_by_one,
                              &msg_shark_off_by_one_fix, OFF_BY_ONE_VARIANTS, NULL,
                              describe_off_by_one},
    [SHARK_KEEPS_DIRECTION] = {"shark-keeps-direction", MISTAKE_IN_RULES,
                               &msg_shark_keeps_direction, &msg_shark_keeps_direction_fix, 1, NULL,
                               NULL},
    [EMPTY_CELL_BLOCKS_SHARK] = {"empty-cell-blocks-shark", MISTAKE_IN_SEARCH,
                                 &msg_shark_blocks_shark, &msg_shark_blocks_shark_fix, 1, NULL,
                                 NULL},
    [NEAREST_FISH_ONLY] = {"nearest-fish-only", MISTAKE_IN_SEARCH, &msg_shark_nearest_only,
                           &msg_shark_try_all_fix, 1, NULL, NULL},
    [TWO_STEPS_AT_MOST] = {"two-steps-at-most", MISTAKE_IN_SEARCH, &msg_shark_two_steps,
                           &msg_shark_distance_fix, 1, NULL, NULL},
    [TURNS_CLOCKWISE] = {"turns-clockwise", MISTAKE_IN_RULES, &msg_shark_clockwise,
                         &msg_shark_clockwise_fix, CLOCKWISE_VARIANTS, NULL, describe_clockwise},
    [DIRECTIONS_NOT_SWAPPED] = {"directions-not-swapped", MISTAKE_IN_RULES, &msg_shark_not_swapped,
                                &msg_shark_not_swapped_fix, NOT_SWAPPED_VARIANTS, NULL, NULL},
    [FISH_MOVES_TWICE] = {"fish-moves-twice", MISTAKE_IN_RULES, &msg_shark_moves_twice,
                          &msg_shark_moves_twice_fix, MOVES_TWICE_VARIANTS, NULL, NULL},
    [LAST_FISH_STAYS] = {"last-fish-stays", MISTAKE_IN_RULES, &msg_shark_last_stays,
                         &msg_shark_last_stays_fix, 1, NULL, NULL},
};
