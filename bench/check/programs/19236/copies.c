#include <stdio.h>
#include <string.h>

typedef struct { int x, y, dir, alive; } Fish;
int dx[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, dy[8] = {0, -1, -1, -1, 0, 1, 1, 1};
int map[4][4], ans;
Fish fish[17];

void move_fish(void) {
    for (int f = 1; f <= 16; f++) {
        if (!fish[f].alive) continue;
        int x = fish[f].x, y = fish[f].y;
        for (int k = 0; k < 8; k++) {
            int d = (fish[f].dir + k) % 8;
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || ny < 0 || nx >= 4 || ny >= 4 || map[nx][ny] == -1) continue;
            int other = map[nx][ny];
            if (other > 0) fish[other].x = x, fish[other].y = y;
            map[x][y] = other;
            map[nx][ny] = f;
            fish[f].x = nx, fish[f].y = ny;
            fish[f].dir = d;
            break;
        }
    }
}

void dfs(int x, int y, int sum) {
    int saved_map[4][4];
    Fish saved_fish[17];
    memcpy(saved_map, map, sizeof(map));
    memcpy(saved_fish, fish, sizeof(fish));
    int eaten = map[x][y], dir = fish[eaten].dir;
    fish[eaten].alive = 0;
    map[x][y] = -1;
    sum += eaten;
    if (sum > ans) ans = sum;
    move_fish();
    map[x][y] = 0;
    for (int step = 1; step <= 3; step++) {
        int nx = x + dx[dir] * step, ny = y + dy[dir] * step;
        if (nx < 0 || ny < 0 || nx >= 4 || ny >= 4) break;
        if (map[nx][ny] <= 0) continue;
        dfs(nx, ny, sum);
    }
    memcpy(map, saved_map, sizeof(map));
    memcpy(fish, saved_fish, sizeof(fish));
}

int main(void) {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) {
            int a, b;
            scanf("%d %d", &a, &b);
            map[i][j] = a;
            fish[a] = (Fish){i, j, b - 1, 1};
        }
    dfs(0, 0, 0);
    printf("%d\n", ans);
    return 0;
}
