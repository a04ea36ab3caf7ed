#include <stdio.h>
#include <string.h>

int n, m, map[8][8], tmp[8][8], ans;
int dx[8] = {-1, 1, 0, 0, -1, -1, 1, 1}, dy[8] = {0, 0, -1, 1, -1, 1, -1, 1};

void spread(int x, int y) {
    for (int d = 0; d < 4; d++) {
        int nx = x + dx[d], ny = y + dy[d];
        if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
        if (tmp[nx][ny] == 0) {
            tmp[nx][ny] = 2;
            spread(nx, ny);
        }
    }
}

void test(void) {
    memcpy(tmp, map, sizeof(map));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (tmp[i][j] == 2) spread(i, j);
    int safe = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (tmp[i][j] == 0) safe++;
    if (safe > ans) ans = safe;
}

void build(int start, int cnt) {
    if (cnt == 3) {
        test();
        return;
    }
    for (int p = start; p < n * m; p++) {
        if (map[p / m][p % m] != 0) continue;
        map[p / m][p % m] = 1;
        build(p + 1, cnt + 1);
        map[p / m][p % m] = 0;
    }
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &map[i][j]);
    build(0, 0);
    printf("%d\n", ans);
    return 0;
}
