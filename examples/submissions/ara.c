/* 19236 (Teenage Shark). It is right. */
#include <stdio.h>

static const int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, dc[8] = {0, -1, -1, -1, 0, 1, 1, 1};

struct sea {
    int fish[16], way[16];
};

static int step(int cell, int way, int far) {
    int r = cell / 4 + dr[way] * far, c = cell % 4 + dc[way] * far;
    return r < 0 || r > 3 || c < 0 || c > 3 ? -1 : r * 4 + c;
}

static void swim(struct sea *sea, int from, int shark) {
    for (int turns = 0; turns < 8; turns++) {
        int way = (sea->way[from] + turns) % 8, to = step(from, way, 1), fish = sea->fish[from];
        if (to >= 0 && to != shark) {
            sea->fish[from] = sea->fish[to];
            sea->way[from] = sea->way[to];
            sea->fish[to] = fish;
            sea->way[to] = way;
            return;
        }
    }
}

static int eat(struct sea sea, int shark) {
    int meal = sea.fish[shark], best = 0;
    sea.fish[shark] = 0;
    for (int fish = 1; fish <= 16; fish++) {
        for (int cell = 0; cell < 16; cell++) {
            if (sea.fish[cell] == fish) {
                swim(&sea, cell, shark);
                break;
            }
        }
    }
    for (int far = 1; far < 4; far++) {
        int to = step(shark, sea.way[shark], far);
        int rest = to >= 0 && sea.fish[to] ? eat(sea, to) : 0;
        best = rest > best ? rest : best;
    }
    return meal + best;
}

int main(void) {
    struct sea sea;
    for (int cell = 0; cell < 16; cell++) {
        scanf("%d %d", &sea.fish[cell], &sea.way[cell]);
        sea.way[cell]--;
    }
    printf("%d\n", eat(sea, 0));
}
