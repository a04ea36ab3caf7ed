/* BOJ 14500, Tetromino. Every shape but the T is a path of four cells. */
#include <stdbool.h>
#include <stdio.h>

enum { SIDE_MAX = 500 };

static const int ROW_STEP[4] = {-1, 0, 1, 0};
static const int COLUMN_STEP[4] = {0, 1, 0, -1};

static int rows, columns, best;
static int board[SIDE_MAX][SIDE_MAX];
static bool visited[SIDE_MAX][SIDE_MAX];

static bool on_board(int row, int column) {
    return 0 <= row && row < rows && 0 <= column && column < columns;
}

static void keep_if_best(int sum) {
    if (sum > best) {
        best = sum;
    }
}

/* This cell becomes number `length` of the path; `sum` covers those before it. */
static void walk(int row, int column, int length, int sum) {
    sum += board[row][column];
    if (length == 4) {
        keep_if_best(sum);
        return;
    }
    visited[row][column] = true;
    for (int side = 0; side < 4; side++) {
        int next_row = row + ROW_STEP[side];
        int next_column = column + COLUMN_STEP[side];
        if (on_board(next_row, next_column) && !visited[next_row][next_column]) {
            walk(next_row, next_column, length + 1, sum);
        }
    }
    visited[row][column] = false;
}

/* A T is a centre and three of its four neighbours. */
static void try_t(int row, int column) {
    for (int left_out = 0; left_out < 4; left_out++) {
        int arms = 0;
        int sum = board[row][column];
        for (int side = 0; side < 4; side++) {
            int arm_row = row + ROW_STEP[side];
            int arm_column = column + COLUMN_STEP[side];
            if (side != left_out && on_board(arm_row, arm_column)) {
                arms++;
                sum += board[arm_row][arm_column];
            }
        }
        if (arms == 3) {
            keep_if_best(sum);
        }
    }
}

int main(void) {
    if (scanf("%d %d", &rows, &columns) != 2) {
        return 1;
    }
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (scanf("%d", &board[row][column]) != 1) {
                return 1;
            }
        }
    }
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            walk(row, column, 1, 0);
            try_t(row, column);
        }
    }
    printf("%d\n", best);
    return 0;
}
