/* BOJ 17142, 연구소 3: a breadth-first search from every choice of M viruses. */
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 50, MAX_VIRUSES = 10, NEVER = MAX_SIDE * MAX_SIDE };
enum { EMPTY, WALL, VIRUS };

struct cell {
    int row, column;
};

static const struct cell STEP[4] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static int side, to_activate, virus_count, empty_count;
static int board[MAX_SIDE][MAX_SIDE];
static struct cell viruses[MAX_VIRUSES], active[MAX_VIRUSES];

/* An inactive virus is entered like an empty cell. */
static int can_enter(int r, int c) {
    return 0 <= r && r < side && 0 <= c && c < side && board[r][c] != WALL;
}

static int seconds_to_fill(void) {
    static int arrival[MAX_SIDE][MAX_SIDE];
    static struct cell queue[MAX_SIDE * MAX_SIDE];
    int head = 0, tail = 0, empty_left = empty_count, seconds = 0;
    memset(arrival, -1, sizeof arrival);
    for (int i = 0; i < to_activate; i++) {
        arrival[active[i].row][active[i].column] = 0;
        queue[tail++] = active[i];
    }
    while (head < tail) {
        struct cell from = queue[head++];
        for (int i = 0; i < 4; i++) {
            int r = from.row + STEP[i].row, c = from.column + STEP[i].column;
            if (can_enter(r, c) && arrival[r][c] < 0) {
                arrival[r][c] = arrival[from.row][from.column] + 1;
                queue[tail++] = (struct cell){r, c};
                /* Only empty cells must be reached, so only they move the clock. */
                if (board[r][c] == EMPTY) {
                    empty_left--;
                    seconds = arrival[r][c];
                }
            }
        }
    }
    return empty_left == 0 ? seconds : NEVER;
}

/* The least time, with `chosen` viruses active and the rest to come from number `first` on. */
static int best_with(int chosen, int first) {
    if (chosen == to_activate) {
        return seconds_to_fill();
    }
    int best = NEVER;
    for (int i = first; i < virus_count; i++) {
        active[chosen] = viruses[i];
        int seconds = best_with(chosen + 1, i + 1);
        if (seconds < best) {
            best = seconds;
        }
    }
    return best;
}

int main(void) {
    if (scanf("%d %d", &side, &to_activate) != 2) {
        return 1;
    }
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            if (scanf("%d", &board[r][c]) != 1) {
                return 1;
            }
            if (board[r][c] == VIRUS) {
                viruses[virus_count++] = (struct cell){r, c};
            }
            empty_count += board[r][c] == EMPTY;
        }
    }
    int best = best_with(0, 0);
    printf("%d\n", best == NEVER ? -1 : best);
    return 0;
}
