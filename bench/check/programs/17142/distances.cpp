#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int INF = 987654321;
int N, M, board[50][50], dist[50][50], answer = INF;
int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
vector<pair<int, int>> virus, picked;

void bfs() {
    memset(dist, -1, sizeof(dist));
    queue<pair<int, int>> q;
    for (auto v : picked) {
        dist[v.first][v.second] = 0;
        q.push(v);
    }
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || nx < 0 || ny >= N || nx >= N) continue;
            if (board[ny][nx] == 1 || dist[ny][nx] != -1) continue;
            dist[ny][nx] = dist[y][x] + 1;
            q.push({ny, nx});
        }
    }
    int last = 0;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) {
            if (board[i][j] == 0 && dist[i][j] == -1) return;
            if (board[i][j] == 0) last = max(last, dist[i][j]);
        }
    answer = min(answer, last);
}

void pick(int from) {
    if ((int)picked.size() == M) return bfs();
    for (int i = from; i < (int)virus.size(); i++) {
        picked.push_back(virus[i]);
        pick(i + 1);
        picked.pop_back();
    }
}

int main() {
    cin >> N >> M;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) {
            cin >> board[i][j];
            if (board[i][j] == 2) virus.push_back({i, j});
        }
    pick(0);
    cout << (answer == INF ? -1 : answer) << '\n';
}
