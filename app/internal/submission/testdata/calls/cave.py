import heapq
import itertools

for case in itertools.count(1):
    n = int(input())
    if n == 0:
        break
    left = {(r, c): int(cost) for r in range(n) for c, cost in enumerate(input().split())}
    heap = [(left.pop((0, 0)), 0, 0)]
    while heap[0][1:] != (n - 1, n - 1):
        paid, r, c = heapq.heappop(heap)
        for to in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if to in left:
                heapq.heappush(heap, (paid + left.pop(to), *to))
    print(f"Problem {case}: {heap[0][0]}")
