# game-map: marks a cell before it asks whether that is open, and does not count the start.
def solution(maps):
    seen = {(0, 0)}
    queue = [(0, 0, 0)]
    for r, c, steps in queue:
        if (r, c) == (len(maps) - 1, len(maps[0]) - 1):
            return steps
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < len(maps) and 0 <= x < len(maps[0]) and (y, x) not in seen:
                seen.add((y, x))
                if maps[y][x]:
                    queue.append((y, x, steps + 1))
    return -1
