import sys

input = sys.stdin.readline
shapes = [
    [(0, 1), (0, 2), (0, 3)], [(1, 0), (2, 0), (3, 0)], [(0, 1), (1, 0), (1, 1)],
    [(1, 0), (2, 0), (2, 1)], [(1, 0), (2, 0), (2, -1)], [(0, 1), (1, 0), (2, 0)],
    [(0, 1), (1, 1), (2, 1)], [(0, 1), (0, 2), (1, 0)], [(0, 1), (0, 2), (1, 2)],
    [(1, 0), (1, 1), (1, 2)], [(0, 1), (0, 2), (-1, 2)], [(1, 0), (1, 1), (2, 1)],
    [(1, 0), (1, -1), (2, -1)], [(0, 1), (1, 1), (1, 2)], [(0, 1), (-1, 1), (-1, 2)],
    [(0, 1), (0, 2), (1, 1)], [(0, 1), (0, 2), (-1, 1)], [(1, 0), (2, 0), (1, 1)],
    [(1, 0), (2, 0), (1, -1)],
]


def solve():
    n, m = map(int, input().split())
    paper = [list(map(int, input().split())) for _ in range(n)]
    answer = 0
    for i in range(n):
        for j in range(m):
            for shape in shapes:
                total = paper[i][j]
                for di, dj in shape:
                    x, y = i + di, j + dj
                    if not (0 <= x < n and 0 <= y < m):
                        break
                    total += paper[x][y]
                else:
                    if total > answer:
                        answer = total
    print(answer)


solve()
