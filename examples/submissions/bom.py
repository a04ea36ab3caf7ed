# 19236 (Teenage Shark). It is wrong.
WAYS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def eat(sea, shark):
    sea = dict(sea)
    meal, heading = sea.pop(shark)
    for number in sorted(fish for fish, _ in sea.values()):
        (r, c), way = next((at, way) for at, (fish, way) in sea.items() if fish == number)
        for turns in range(8):
            dr, dc = WAYS[(way + turns) % 8]
            to = (r + dr, c + dc)
            if 0 <= to[0] < 4 and 0 <= to[1] < 4 and to != shark:
                del sea[r, c]
                if to in sea:
                    sea[r, c] = sea[to]
                sea[to] = (number, way)
                break
    dr, dc = WAYS[heading]
    line = [(shark[0] + dr * far, shark[1] + dc * far) for far in (1, 2, 3)]
    return meal + max((eat(sea, to) for to in line if to in sea), default=0)


rows = [list(map(int, input().split())) for _ in range(4)]
start = {(r, c): (rows[r][2 * c], rows[r][2 * c + 1] - 1) for r in range(4) for c in range(4)}
print(eat(start, (0, 0)))
