import sys
from collections import deque
from itertools import combinations

input = sys.stdin.readline
n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]
virus = [(i, j) for i in range(n) for j in range(n) if lab[i][j] == 2]
blank = sum(row.count(0) for row in lab)
INF = 10**9


def bfs(active):
    time = [[-1] * n for _ in range(n)]
    for x, y in active:
        time[x][y] = 0
    q = deque(active)
    left, last = blank, 0
    while q:
        x, y = q.popleft()
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if 0 <= nx < n and 0 <= ny < n and time[nx][ny] == -1 and lab[nx][ny] != 1:
                time[nx][ny] = time[x][y] + 1
                q.append((nx, ny))
                if lab[nx][ny] == 0:
                    left -= 1
                    last = max(last, time[nx][ny])
    return last if left == 0 else INF


answer = INF
for active in combinations(virus, m):
    answer = min(answer, bfs(active))
print(-1 if answer == INF else answer)
