# hill: from the goal, by complex keys in a defaultdict, with a limit on the way down too.
from collections import defaultdict

land = {complex(x, y): h for y, row in enumerate(open(0)) for x, h in enumerate(row.strip())}
start, goal = (next(p for p in land if land[p] == mark) for mark in "SE")
land[start], land[goal] = "a", "z"
steps = defaultdict(lambda: 10**6)
steps[goal] = 0
todo = [goal]
for here in todo:
    for there in here + 1, here - 1, here + 1j, here - 1j:
        if there in land and abs(ord(land[here]) - ord(land[there])) <= 1 and steps[there] > steps[here] + 1:
            steps[there] = steps[here] + 1
            todo.append(there)
print(steps[start])
