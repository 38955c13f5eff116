# break-walls: made for the largest board, layers first, indices from 1, and one break too many.
from collections import deque

n, m, k = map(int, input().split())
grid = [""] + [" " + input() for _ in range(n)]
dist = [[[0] * 1001 for _ in range(101)] for _ in range(12)]
dist[0][1][1] = 1
queue = deque([(0, 1, 1)])
while queue:
    used, r, c = queue.popleft()
    if (r, c) == (n, m):
        print(dist[used][r][c])
        exit()
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 1 <= y <= n and 1 <= x <= m:
            now = used + int(grid[y][x])
            if now <= k + 1 and not dist[now][y][x]:
                dist[now][y][x] = dist[used][r][c] + 1
                queue.append((now, y, x))
print(-1)
