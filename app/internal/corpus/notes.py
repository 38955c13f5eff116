"""Goes before the oracle's copy of a program, and reports its notes on standard error.

A note says what a write means, so the oracle never has to find or decode a table.
Rows and columns count from 0, and a cost has any honest offset undone. A lane is what the
walker really carries, even if the table forgets it: the breaks or jumps used, the mask of
what is held, a heading (rows, columns), or a heading and the length of its run.
"""
import builtins
import json
import sys
from types import FrameType
from typing import Any, Optional

STANDS_FOR_INFINITY = 90_000_000


def _report(kind: str, line: int, **fields: object) -> None:
    sys.stderr.write(json.dumps({"kind": kind, "line": line, **fields}) + "\n")


class Note:
    """The notes on one line of the program."""

    def __init__(self, line: int) -> None:
        self.line = line

    def write(self, kind: str, row: int, col: int, lane: Any, cost: float) -> None:
        if cost < STANDS_FOR_INFINITY:
            lanes = lane if isinstance(lane, tuple) else [lane]
            _report(kind, self.line, row=row, col=col, lane=lanes, cost=cost)

    def start(self, row: int, col: int, cost: float, lane: int = 0) -> None:
        """The line stores where a search begins."""
        self.write("start", row, col, lane, cost)

    def keep(self, row: int, col: int, lane: Any, cost: float) -> None:
        """The line stores an arrival."""
        self.write("keep", row, col, lane, cost)

    def replace(self, row: int, col: int, lane: Any, cost: float) -> None:
        """The line stores an arrival, and the code will not go on from the cell's earlier ones."""
        self.write("replace", row, col, lane, cost)

    def overwrite(self, row: int, col: int, lane: Any, cost: float) -> None:
        """Like replace, but only of the cell's earlier arrivals in the same lane. Infinity wipes them out too."""
        self.write("overwrite", row, col, lane, min(cost, STANDS_FOR_INFINITY - 1))

    def passes(self, row: int, col: int, lane: Any, cost: float) -> None:
        """The code will go on from an arrival that it does not store."""
        self.write("pass", row, col, lane, cost)

    def origin(self, row: int, col: int) -> None:
        """The search runs from this end of the route."""
        _report("origin", self.line, row=row, col=col)

    def lasting(self) -> None:
        """The table lasts from case to case."""
        _report("lasting", self.line)

    def startless(self) -> None:
        """The start is never stored."""
        _report("startless", self.line)

    def final(self) -> None:
        """No entry is written twice, so a cell still holds every write to it."""
        _report("final", self.line)

    def denies(self, answer: str) -> None:
        """This answer is no cost, but says that the code found no route."""
        _report("denies", self.line, value=answer)

    def formula(self) -> None:
        """The way on from a tile that is picked up is worked out, and not stored."""
        _report("formula", self.line)


def _print(*values: object) -> None:
    _report("print", sys._getframe(1).f_lineno)
    builtins.print(*values)


_returned: dict[FrameType, list[str]] = {}


def _on_return(frame: FrameType, event: str, value: object) -> None:
    """Reports each value that a function returns, unless it only hands on a callee's."""
    if event != "return" or frame.f_globals is not globals():
        return
    from_callees = _returned.pop(frame, [])
    caller: Optional[FrameType] = frame.f_back
    if caller and isinstance(value, (int, float, str)):
        _returned.setdefault(caller, []).append(str(value))
        if str(value) not in from_callees:
            _report("return", frame.f_lineno, value=str(value))


print = _print
sys.setprofile(_on_return)
