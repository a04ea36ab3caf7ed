from collections import deque
from itertools import combinations

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
empty = [(i, j) for i in range(n) for j in range(m) if board[i][j] == 0]
virus = [(i, j) for i in range(n) for j in range(m) if board[i][j] == 2]
moves = [(-1, 0), (1, 0), (0, -1), (0, 1)]

answer = 0
for walls in combinations(empty, 3):
    lab = [row[:] for row in board]
    for x, y in walls:
        lab[x][y] = 1
    q = deque(virus)
    while q:
        x, y = q.popleft()
        for dx, dy in moves:
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < m and lab[nx][ny] == 0:
                lab[nx][ny] = 2
                q.append((nx, ny))
    answer = max(answer, sum(row.count(0) for row in lab))
print(answer)
