#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int N, M, T;
    cin >> N >> M >> T;
    vector<vector<int>> disk(N, vector<int>(M));
    for (auto &ring : disk)
        for (int &v : ring) cin >> v;
    while (T--) {
        int x, d, k;
        cin >> x >> d >> k;
        for (int i = x; i <= N; i += x)
            rotate(disk[i - 1].begin(), disk[i - 1].begin() + (d ? k : M - k), disk[i - 1].end());
        auto next = disk;
        bool erased = false;
        int sum = 0, cnt = 0;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++) {
                if (disk[i][j] == 0) continue;
                sum += disk[i][j], cnt++;
                int right = (j + 1) % M;
                if (disk[i][j] == disk[i][right]) next[i][j] = next[i][right] = 0, erased = true;
                if (i + 1 < N && disk[i][j] == disk[i + 1][j]) next[i][j] = next[i + 1][j] = 0, erased = true;
            }
        disk = next;
        if (erased || cnt == 0) continue;
        double mean = (double)sum / cnt;
        for (auto &ring : disk)
            for (int &v : ring)
                if (v != 0) v += (v < mean) - (v > mean);
    }
    int total = 0;
    for (auto &ring : disk)
        for (int v : ring) total += v;
    cout << total << '\n';
}
