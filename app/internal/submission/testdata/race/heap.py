import heapq


def solution(board):
    return min(search(board, 0), search(board, 1))


def search(board, facing):
    n = len(board)
    cost = [[10**9] * n for _ in range(n)]
    heap = [(0, 0, 0, facing)]
    while heap:
        paid, r, c, last = heapq.heappop(heap)
        if paid > cost[r][c]:
            continue
        cost[r][c] = min(paid, cost[r][c])
        for d, (dr, dc) in enumerate([(0, 1), (1, 0), (0, -1), (-1, 0)]):
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < n and board[nr][nc] == 0:
                heapq.heappush(heap, (paid + (100 if d == last else 600), nr, nc, d))
    return cost[n - 1][n - 1]
