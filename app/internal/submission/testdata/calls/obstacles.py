class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])
        most_left = defaultdict(lambda: -inf, {(0, 0): k})
        queue = deque([(0, 0, k, 0)])
        while queue:
            r, c, left, moves = queue.popleft()
            if (r, c) == (rows - 1, cols - 1):
                return moves
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= y < rows and 0 <= x < cols and left - grid[y][x] > max(-1, most_left[y, x]):
                    most_left[y, x] = left - grid[y][x]
                    queue.append((y, x, most_left[y, x], moves + 1))
        return -1
