/* BOJ 19236, Teenage Shark. The sea is passed by value, so each branch has its own copy. */
#include <stdbool.h>
#include <stdio.h>

enum { SIDE = 4, HEADINGS = 8, EMPTY = 0 };

/* Up, then counter-clockwise. */
static const int ROW_STEP[HEADINGS] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int COLUMN_STEP[HEADINGS] = {0, -1, -1, -1, 0, 1, 1, 1};

struct fish {
    int number, heading;
};

struct sea {
    struct fish at[SIDE][SIDE];
    int shark_row, shark_column;
};

static bool in_sea(int row, int column) {
    return 0 <= row && row < SIDE && 0 <= column && column < SIDE;
}

/* A fish turns until it faces a cell that it may enter, and swaps with whatever is there. */
static void move_fish(struct sea *sea, int row, int column) {
    struct fish fish = sea->at[row][column];
    for (int turns = 0; turns < HEADINGS; turns++) {
        int to_row = row + ROW_STEP[fish.heading];
        int to_column = column + COLUMN_STEP[fish.heading];
        bool shark = to_row == sea->shark_row && to_column == sea->shark_column;
        if (in_sea(to_row, to_column) && !shark) {
            sea->at[row][column] = sea->at[to_row][to_column];
            sea->at[to_row][to_column] = fish;
            return;
        }
        fish.heading = (fish.heading + 1) % HEADINGS;
    }
}

static void move_all_fish(struct sea *sea) {
    for (int number = 1; number <= SIDE * SIDE; number++) {
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            if (sea->at[cell / SIDE][cell % SIDE].number == number) {
                move_fish(sea, cell / SIDE, cell % SIDE);
                break;
            }
        }
    }
}

/* The largest sum that the shark can eat from here on, starting with this cell. */
static int hunt(struct sea sea, int row, int column) {
    struct fish meal = sea.at[row][column];
    sea.at[row][column].number = EMPTY;
    sea.shark_row = row;
    sea.shark_column = column;
    move_all_fish(&sea);

    int best = 0;
    for (int distance = 1; distance < SIDE; distance++) {
        int to_row = row + ROW_STEP[meal.heading] * distance;
        int to_column = column + COLUMN_STEP[meal.heading] * distance;
        if (in_sea(to_row, to_column) && sea.at[to_row][to_column].number != EMPTY) {
            int rest = hunt(sea, to_row, to_column);
            best = rest > best ? rest : best;
        }
    }
    return meal.number + best;
}

int main(void) {
    struct sea sea = {0};
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            struct fish *fish = &sea.at[row][column];
            if (scanf("%d %d", &fish->number, &fish->heading) != 2) {
                return 1;
            }
            fish->heading--;
        }
    }
    printf("%d\n", hunt(sea, 0, 0));
    return 0;
}
