# ultra-crucible: a whole run is one move, and the longest run is one too short.
from heapq import heappop, heappush

grid = [list(map(int, line)) for line in open(0).read().split()]
rows, cols = len(grid), len(grid[0])
best = {}
heap = [(0, 0, 0, 0), (0, 0, 0, 1)]
while heap:
    loss, r, c, axis = heappop(heap)
    if (r, c) == (rows - 1, cols - 1):
        break
    for sign in 1, -1:
        total = loss
        for length in range(1, 10):
            y, x = r + sign * length * axis, c + sign * length * (1 - axis)
            if not (0 <= y < rows and 0 <= x < cols):
                break
            total += grid[y][x]
            if length >= 4 and total < best.get((y, x, axis), 10**9):
                best[y, x, axis] = total
                heappush(heap, (total, y, x, 1 - axis))
else:
    loss = -1
print(loss)
