from collections import deque


def solution(board):
    n = len(board)
    moves = [(-1, 0), (1, 0), (0, -1), (0, 1)]
    cost = [[[float("inf")] * 4 for _ in range(n)] for _ in range(n)]
    queue = deque([(0, 0, -1, 0)])
    while queue:
        r, c, last, paid = queue.popleft()
        for d, (dr, dc) in enumerate(moves):
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < n) or board[nr][nc] == 1:
                continue
            new = paid + (100 if last in (-1, d) else 600)
            if new < cost[nr][nc][d]:
                cost[nr][nc][d] = new
                queue.append((nr, nc, d, new))
    print("debug:", cost[n - 1][n - 1])
    return min(cost[n - 1][n - 1])


print(solution([[0, 0, 0], [0, 0, 0], [0, 0, 0]]))
