# 19236 (Teenage Shark). It is unfinished.
rows = [list(map(int, input().split())) for _ in range(4)]
print(rows[4][0])
