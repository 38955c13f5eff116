def solution(board):
    n = len(board)
    cost = [[10**9] * n for _ in range(n)]

    def drive(r, c, last, paid):
        if not (0 <= r < n and 0 <= c < n) or board[r][c] or paid > cost[r][c] + 200:
            return
        cost[r][c] = min(cost[r][c], paid)
        for d, (dr, dc) in enumerate([(1, 0), (0, 1), (-1, 0), (0, -1)]):
            drive(r + dr, c + dc, d, paid + (100 if last in (-1, d) else 600))

    drive(0, 0, -1, 0)
    return cost[n - 1][n - 1]
