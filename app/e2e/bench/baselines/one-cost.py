from collections import deque


def solution(board: list[list[int]]) -> float:
    n = len(board)
    best = [[float("inf")] * n for _ in board]
    best[0][0] = 0
    queue = deque([(0, 0, -1, 0)])
    while queue:
        r, c, heading, cost = queue.popleft()
        for d, (y, x) in enumerate([(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]):
            paid = cost + (100 if heading in (-1, d) else 600)
            if 0 <= y < n and 0 <= x < n and not board[y][x] and paid <= best[y][x]:
                best[y][x] = paid
                queue.append((y, x, d, paid))
    return best[-1][-1]
