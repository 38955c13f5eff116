from collections import deque


def solution(board):
    n = len(board)
    best = [[[float("inf")] * 4 for _ in row] for row in board]
    queue = deque([(0, 0, -1, 0)])
    while queue:
        r, c, heading, cost = queue.popleft()
        for d, (y, x) in enumerate([(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]):
            paid = cost + (100 if heading in (-1, d) else 600)
            if 0 <= y < n and 0 <= x < n and not board[y][x] and paid < best[y][x][d]:
                best[y][x][d] = paid
                queue.append((y, x, d, paid))
    return min(best[-1][-1])
