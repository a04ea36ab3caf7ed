# 17142 (Lab 3). It passes the sample, and is wrong.
from collections import deque
from itertools import combinations

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
cells = [(r, c) for r in range(n) for c in range(n)]
viruses = [(r, c) for r, c in cells if board[r][c] == 2]

best = -1
for active in combinations(viruses, m):
    time = dict.fromkeys(active, 0)
    queue = deque(active)
    while queue:
        r, c = queue.popleft()
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < n and 0 <= x < n and board[y][x] != 1 and (y, x) not in time:
                time[y, x] = time[r, c] + 1
                queue.append((y, x))
    if all((r, c) in time for r, c in cells if board[r][c] != 1):
        last = max((time[r, c] for r, c in cells if board[r][c] == 0), default=0)
        if best == -1 or last < best:
            best = last
print(best)
