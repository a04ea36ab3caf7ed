#include <stdio.h>

int n, m, a[500][500], visit[500][500], ans;
int dx[4] = {-1, 0, 1, 0}, dy[4] = {0, 1, 0, -1};

int inside(int x, int y) { return x >= 0 && y >= 0 && x < n && y < m; }

void dfs(int x, int y, int depth, int sum) {
    if (depth == 4) {
        if (sum > ans) ans = sum;
        return;
    }
    visit[x][y] = 1;
    for (int d = 0; d < 4; d++) {
        int nx = x + dx[d], ny = y + dy[d];
        if (inside(nx, ny) && !visit[nx][ny]) dfs(nx, ny, depth + 1, sum + a[nx][ny]);
    }
    visit[x][y] = 0;
}

void t_shape(int x, int y) {
    int sum = a[x][y], wings = 0, low = 1000;
    for (int d = 0; d < 4; d++) {
        int nx = x + dx[d], ny = y + dy[d];
        if (!inside(nx, ny)) continue;
        wings++;
        sum += a[nx][ny];
        if (a[nx][ny] < low) low = a[nx][ny];
    }
    if (wings == 4) sum -= low;
    if (wings >= 3 && sum > ans) ans = sum;
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &a[i][j]);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            dfs(i, j, 1, a[i][j]);
            t_shape(i, j);
        }
    printf("%d\n", ans);
    return 0;
}
