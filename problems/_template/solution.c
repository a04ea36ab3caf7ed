/* Rook. Add up each row and each column once, and then try every cell. */
#include <stdio.h>

enum { SIDE_MAX = 10 };

static int board[SIDE_MAX][SIDE_MAX], in_row[SIDE_MAX], in_column[SIDE_MAX];

int main(void) {
    int rows, columns;
    if (scanf("%d %d", &rows, &columns) != 2) {
        return 1;
    }
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            if (scanf("%d", &board[row][column]) != 1) {
                return 1;
            }
            in_row[row] += board[row][column];
            in_column[column] += board[row][column];
        }
    }
    int best = 0;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            int sum = in_row[row] + in_column[column] - board[row][column];
            best = sum > best ? sum : best;
        }
    }
    printf("%d\n", best);
    return 0;
}
