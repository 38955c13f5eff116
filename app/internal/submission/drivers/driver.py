"""Calls the submitted function as its judge would."""
from submitted import solution

with open("input.txt") as given:
    rows = given.read().strip(" \r\n[]").split("]")
answer = solution([[int(cell) for cell in row.strip(" \r\n,[").split(",")] for row in rows])
# A table that starts as float("inf") can turn a right answer into 900.0.
if isinstance(answer, float) and answer.is_integer():
    answer = int(answer)
with open("answer.txt", "w") as out:
    out.write(str(answer))
