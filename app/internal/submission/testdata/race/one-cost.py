from collections import deque


def solution(board):
    return search(board, -1)


def search(board, facing):
    n = len(board)
    cost = [[10**9] * n for _ in range(n)]
    cost[0][0] = 0
    queue = deque([(0, 0, facing, 0)])
    while queue:
        r, c, last, paid = queue.popleft()
        for d, (dr, dc) in enumerate([(0, 1), (1, 0), (0, -1), (-1, 0)]):
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < n) or board[nr][nc] == 1:
                continue
            new = paid + (100 if last in (-1, d) else 600)
            if new <= cost[nr][nc]:
                cost[nr][nc] = min(new, cost[nr][nc])
                queue.append((nr, nc, d, new))
    return cost[n - 1][n - 1]
