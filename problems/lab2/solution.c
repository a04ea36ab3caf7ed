/* BOJ 17141, 연구소 2: a breadth-first search from every choice of M spots. */
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 50, MAX_SPOTS = 10, NEVER = MAX_SIDE * MAX_SIDE };
enum { EMPTY, WALL, SPOT };

struct cell {
    int row, column;
};

static const struct cell STEP[4] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static int side, to_place, spot_count, open_count;
static int board[MAX_SIDE][MAX_SIDE];
static struct cell spots[MAX_SPOTS];
static struct cell queue[MAX_SIDE * MAX_SIDE]; /* it starts with the viruses placed */

/* An unused spot is an empty cell like any other. */
static int is_open(int r, int c) {
    return 0 <= r && r < side && 0 <= c && c < side && board[r][c] != WALL;
}

static int seconds_to_fill(void) {
    static int arrival[MAX_SIDE][MAX_SIDE];
    memset(arrival, -1, sizeof arrival);
    for (int i = 0; i < to_place; i++) {
        arrival[queue[i].row][queue[i].column] = 0;
    }
    int reached = to_place, seconds = 0;
    for (int head = 0; head < reached; head++) {
        struct cell from = queue[head];
        seconds = arrival[from.row][from.column];
        for (int i = 0; i < 4; i++) {
            int r = from.row + STEP[i].row, c = from.column + STEP[i].column;
            if (is_open(r, c) && arrival[r][c] < 0) {
                arrival[r][c] = seconds + 1;
                queue[reached++] = (struct cell){r, c};
            }
        }
    }
    return reached == open_count ? seconds : NEVER;
}

/* The least time, with `placed` viruses down and the rest to go on spot number `first` or later. */
static int best_with(int placed, int first) {
    if (placed == to_place) {
        return seconds_to_fill();
    }
    int best = NEVER;
    for (int i = first; i < spot_count; i++) {
        queue[placed] = spots[i];
        int seconds = best_with(placed + 1, i + 1);
        if (seconds < best) {
            best = seconds;
        }
    }
    return best;
}

int main(void) {
    if (scanf("%d %d", &side, &to_place) != 2) {
        return 1;
    }
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            if (scanf("%d", &board[r][c]) != 1) {
                return 1;
            }
            if (board[r][c] == SPOT) {
                spots[spot_count++] = (struct cell){r, c};
            }
            open_count += board[r][c] != WALL;
        }
    }
    int best = best_with(0, 0);
    printf("%d\n", best == NEVER ? -1 : best);
    return 0;
}
