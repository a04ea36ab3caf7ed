/* BOJ 14502, 연구소: try every three walls, let the viruses spread, and count what stays clean. */
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 8, WALLS = 3 };
enum { EMPTY, WALL, VIRUS };

static const int ROW_STEP[4] = {-1, 1, 0, 0};
static const int COLUMN_STEP[4] = {0, 0, -1, 1};

static int rows, columns;
static int board[MAX_SIDE][MAX_SIDE]; /* the input, and the walls being tried */
static int trial[MAX_SIDE][MAX_SIDE]; /* a copy for the viruses to spoil */

static void spread(int row, int column) {
    for (int side = 0; side < 4; side++) {
        int r = row + ROW_STEP[side], c = column + COLUMN_STEP[side];
        if (0 <= r && r < rows && 0 <= c && c < columns && trial[r][c] == EMPTY) {
            trial[r][c] = VIRUS;
            spread(r, c);
        }
    }
}

static int clean_cells(void) {
    memcpy(trial, board, sizeof trial);
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            if (board[r][c] == VIRUS) {
                spread(r, c);
            }
        }
    }
    int clean = 0;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            clean += trial[r][c] == EMPTY;
        }
    }
    return clean;
}

/* The most clean cells, with the walls still to build on cells numbered `first` or later.
 * Numbering the cells in reading order tries each set of walls once, not once in every order. */
static int best_with(int walls_left, int first) {
    if (walls_left == 0) {
        return clean_cells();
    }
    int best = 0;
    for (int cell = first; cell < rows * columns; cell++) {
        int r = cell / columns, c = cell % columns;
        if (board[r][c] == EMPTY) {
            board[r][c] = WALL;
            int clean = best_with(walls_left - 1, cell + 1);
            board[r][c] = EMPTY;
            if (clean > best) {
                best = clean;
            }
        }
    }
    return best;
}

int main(void) {
    if (scanf("%d %d", &rows, &columns) != 2) {
        return 1;
    }
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            if (scanf("%d", &board[r][c]) != 1) {
                return 1;
            }
        }
    }
    printf("%d\n", best_with(WALLS, 0));
    return 0;
}
