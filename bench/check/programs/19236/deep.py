import copy

dx = [-1, -1, 0, 1, 1, 1, 0, -1]
dy = [0, -1, -1, -1, 0, 1, 1, 1]
sea = []
for _ in range(4):
    data = list(map(int, input().split()))
    sea.append([[data[2 * j], data[2 * j + 1] - 1] for j in range(4)])
answer = 0


def find(sea, number):
    for i in range(4):
        for j in range(4):
            if sea[i][j][0] == number:
                return i, j


def move_all(sea, sx, sy):
    for number in range(1, 17):
        place = find(sea, number)
        if place is None:
            continue
        x, y = place
        d = sea[x][y][1]
        for i in range(8):
            nd = (d + i) % 8
            nx, ny = x + dx[nd], y + dy[nd]
            if 0 <= nx < 4 and 0 <= ny < 4 and (nx, ny) != (sx, sy):
                sea[x][y][1] = nd
                sea[x][y], sea[nx][ny] = sea[nx][ny], sea[x][y]
                break


def dfs(sea, x, y, score):
    global answer
    sea = copy.deepcopy(sea)
    score += sea[x][y][0]
    d = sea[x][y][1]
    sea[x][y][0] = 0
    answer = max(answer, score)
    move_all(sea, x, y)
    line = [(x + dx[d] * k, y + dy[d] * k) for k in range(1, 4)]
    food = [(i, j) for i, j in line if 0 <= i < 4 and 0 <= j < 4 and sea[i][j][0] > 0]
    for i, j in food:
        dfs(sea, i, j, score)


dfs(sea, 0, 0, 0)
print(answer)
