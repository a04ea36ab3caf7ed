// 14500 (Tetromino) in the exam's format. It is right on any one case, and wrong on several.
#include <algorithm>
#include <cstdio>

const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
int n, m, best;
int board[500][500];
bool used[500][500];

void grow(int r, int c, int cells, int sum) {
    if (cells == 4) {
        best = std::max(best, sum);
        return;
    }
    for (int d = 0; d < 4; d++) {
        int y = r + dr[d], x = c + dc[d];
        if (y < 0 || y >= n || x < 0 || x >= m || used[y][x]) {
            continue;
        }
        used[y][x] = true;
        grow(y, x, cells + 1, sum + board[y][x]);
        if (cells == 2) {
            grow(r, c, cells + 1, sum + board[y][x]); // the T
        }
        used[y][x] = false;
    }
}

int main() {
    int cases;
    scanf("%d", &cases);
    for (int t = 1; t <= cases; t++) {
        scanf("%d %d", &n, &m);
        for (int i = 0; i < n * m; i++) {
            scanf("%d", &board[i / m][i % m]);
        }
        for (int i = 0; i < n * m; i++) {
            used[i / m][i % m] = true;
            grow(i / m, i % m, 1, board[i / m][i % m]);
            used[i / m][i % m] = false;
        }
        printf("#%d %d\n", t, best);
    }
}
