import sys
from collections import deque

input = sys.stdin.readline


def reaches():
    queue = deque([(xs, ys, f)])
    seen[xs][ys] = True
    while queue:
        x, y, left = queue.popleft()
        if (x, y) == (xe, ye):
            return True
        if left == 0:
            continue
        for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if not (1 <= nx <= h and 1 <= ny <= w) or seen[nx][ny]:
                continue
            rise = height[nx][ny] - height[x][y]
            if left >= rise:
                seen[nx][ny] = True
                queue.append((nx, ny, left - 1))
    return False


for _ in range(int(input())):
    h, w, o, f, xs, ys, xe, ye = map(int, input().split())
    height = [[0] * 101 for _ in range(101)]
    seen = [[False] * 101 for _ in range(101)]
    for _ in range(o):
        x, y, level = map(int, input().split())
        height[x][y] = level
    print("잘했어!!" if reaches() else "인성 문제있어??")
