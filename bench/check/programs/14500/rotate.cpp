#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int N, M, paper[500][500];
vector<vector<pair<int, int>>> blocks = {
    {{0, 0}, {0, 1}, {0, 2}, {0, 3}}, {{0, 0}, {0, 1}, {1, 0}, {1, 1}},
    {{0, 0}, {1, 0}, {2, 0}, {2, 1}}, {{0, 0}, {1, 0}, {1, 1}, {2, 1}},
    {{0, 0}, {0, 1}, {0, 2}, {1, 1}}};

int place(const vector<pair<int, int>> &block) {
    int best = 0;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            int sum = 0, cnt = 0;
            for (auto p : block) {
                int y = i + p.first, x = j + p.second;
                if (y < 0 || x < 0 || y >= N || x >= M) break;
                sum += paper[y][x], cnt++;
            }
            if (cnt == 4) best = max(best, sum);
        }
    return best;
}

int main() {
    scanf("%d %d", &N, &M);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &paper[i][j]);
    int answer = 0;
    for (auto block : blocks)
        for (int flip = 0; flip < 2; flip++) {
            for (int turn = 0; turn < 4; turn++) {
                answer = max(answer, place(block));
                for (auto &p : block) p = {p.second, -p.first};
            }
            for (auto &p : block) p.second = -p.second;
        }
    printf("%d\n", answer);
}
