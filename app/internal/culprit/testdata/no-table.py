# path-sum: greedy, with a route but no table.
def minPathSum(grid):
    r = c = 0
    route = [grid[0][0]]
    while (r, c) != (len(grid) - 1, len(grid[0]) - 1):
        options = [(grid[y][x], y, x) for y, x in ((r + 1, c), (r, c + 1)) if y < len(grid) and x < len(grid[0])]
        value, r, c = min(options)
        route.append(value)
    return sum(route)
