/* The mistakes that people make in lab, and the several ways in which they make each. */
#ifndef GRIDLAB_LAB_MISTAKES_H
#define GRIDLAB_LAB_MISTAKES_H

#include "contract/mistake.h"

enum lab_mistake {
    FIRST_CELL_SKIPPED,
    LAST_CELL_SKIPPED,
    COLUMN_NOT_RESET,
    TWO_WALLS,
    AT_MOST_THREE_WALLS,
    WALL_ON_VIRUS,
    INFECTION_KEPT,
    SINGLE_SWEEP,
    FIRST_VIRUS_ONLY,
    DIAGONAL_SPREAD,
    DIRECTION_MISSING,
    EDGE_NEVER_INFECTED,
    COUNTS_BEFORE_SPREAD,
    NEW_WALLS_COUNTED,
    LAB_MISTAKES,
};

extern const struct mistake lab_mistakes[LAB_MISTAKES];

/* In each of these enums, the first name is what a right program does. */
enum skip { SKIPS_NOTHING, SKIPS_CORNER, SKIPS_EMPTY_CELL };

enum next_wall { NEXT_ANYWHERE, NEXT_FROM_SAME_COLUMN, NEXT_FROM_NEXT_COLUMN };

enum leftover {
    NOTHING_LEFT,
    INFECTION_LEFT,         /* and no wall goes on an infected cell */
    INFECTION_BUILT_ON,     /* taking such a wall down leaves an empty cell */
    INFECTION_SPREADS_ANEW, /* likewise, and each trial takes infected cells for viruses */
    VISITS_LEFT,            /* a visited cell is never entered again, and counts as infected */
    VISITS_LEFT_UNCOUNTED,  /* likewise, but the count is made on a fresh copy of the board */
};

enum spreading { SPREADS_FULLY, SWEEP_PUSHES, SWEEP_PULLS, SPREADS_ONE_STEP };

enum sources { EVERY_VIRUS, FIRST_VIRUS, LAST_VIRUS, FIRST_VIRUS_OF_EACH_ROW };

/* A rulebook's variants, spelled out. */
struct lab_habits {
    enum skip first_cell, last_cell;
    enum next_wall next_wall;
    int32_t fewest_walls, most_walls; /* on the boards that it scores */
    int32_t first_best;               /* what it prints if it scores none */
    enum leftover leftover;
    enum spreading spreading;
    enum sources sources;
    bool enters_viruses;   /* those that are no sources */
    uint32_t closed_edges; /* a bit for each of UP, DOWN, LEFT and RIGHT */
    bool counts_new_walls;
    bool subtracts_unbuilt_wall;
};

struct lab_habits lab_habits(const struct rulebook *rules, int32_t walls);

#endif
