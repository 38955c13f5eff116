import math
import sys

tag, *lines = sys.stdin.read().splitlines()
words = dict(word.split("=") for word in tag.split()[3:])
grid = [line.split() for line in lines]
start = tuple(map(int, words.get("start", "0:0").split(":")))
goal = tuple(map(int, words["goal"].split(":"))) if "goal" in words else (len(grid) - 1, len(grid[0]) - 1)
least = {}
for r, row in enumerate(grid):
    for c, cell in enumerate(row):
        if cell != "#":
            before = min(least.get((r - 1, c), math.inf), least.get((r, c - 1), math.inf))
            least[r, c] = 0 if (r, c) == start else before + 1 + int(cell)
answer = least.get(goal, math.inf)
print(-1 if answer == math.inf else answer)
