def solution(board):
    cells = {(r, c): cell for r, row in enumerate(board) for c, cell in enumerate(row) if cell != "D"}
    queue = [at for at in cells if cells[at] == "R"]
    moves = {queue[0]: 0}
    for at in queue:
        if cells[at] == "G":
            return moves[at]
        for down, right in (1, 0), (-1, 0), (0, 1), (0, -1):
            r, c = at
            while (r + down, c + right) in cells:
                r, c = r + down, c + right
            if (r, c) not in moves:
                moves[r, c] = moves[at] + 1
                queue.append((r, c))
    return -1
