"""Records what a solution writes in its tables. Package culprit documents the trace, and judges it."""

from __future__ import annotations

import dis
import sys
import time
from collections import Counter, defaultdict, deque
from types import CodeType, FrameType
from typing import Any, Callable

MOST_SECONDS = 4.0  # of processor time
MOST_CHARACTERS = 1_000_000
MOST_ROWS = 70  # of a table that was made for the largest board, the rest is unused
MOST_FIRST_ENTRIES = 600
MOST_SEEDS = 4  # entries; a dictionary or set that is made with so few has had them written
MOST_FIELDS = 12
MOST_DEPTH = 6
SMALL_TABLE = 200  # entries; a larger list is compared only after a line that stores by index

TABLES = (list, dict, set, bytearray)
PLAIN = (int, float, str, type(None))
ABSENT = object()


def is_table(value: Any) -> bool:
    return isinstance(value, TABLES) or type(value).__name__ == "array"


def fields(value: Any, depth: int = 0) -> list[str]:
    """Spells a value as a flat list of words."""
    if isinstance(value, (int, float)):
        return [str(int(value)) if abs(value) < 1 << 62 else "inf"]
    if isinstance(value, complex):
        return fields(value.real) + fields(value.imag)
    if isinstance(value, str):
        return ["".join(c if c.isprintable() and c not in " =" else "," for c in value[:40]) or "none"]
    if isinstance(value, (set, frozenset)):
        return ["k" + "".join(sorted("".join(fields(item, depth + 1)) for item in value))[:40]]
    if depth < 3 and isinstance(value, (tuple, list)):
        return [word for item in value[:MOST_FIELDS] for word in fields(item, depth + 1)] or ["none"]
    if depth < 3 and hasattr(value, "__dict__") and not callable(value):
        return fields(list(vars(value).values()), depth + 1)
    return ["none"]


def spell(value: Any) -> str:
    return ",".join(fields(value))


def entries(table: Any) -> list[tuple[Any, Any]]:
    if isinstance(table, dict):
        return list(table.items())
    if isinstance(table, set):
        return [(key, True) for key in table]
    has_rows = len(table) > 0 and is_table(table[0])
    return list(enumerate(table[:MOST_ROWS] if has_rows else table))


class Table:
    """A container of the solution's, and a copy of it as it last was."""

    def __init__(self, name: str, live: Any) -> None:
        self.name = name
        self.live = live
        self.size = 0
        self.holds_sets = False
        self.parts = {id(live)}
        self.is_queue = isinstance(live, deque)
        self.items = list(live) if isinstance(live, (list, deque)) else []
        self.copy = None if self.is_queue else self.copied(live, 0)

    def copied(self, value: Any, depth: int) -> Any:
        if not is_table(value) or depth > MOST_DEPTH:
            return value
        self.parts.add(id(value))
        self.size += len(value)
        if isinstance(value, set):
            self.holds_sets = True
            return set(value)
        if isinstance(value, dict):
            return {key: self.copied(item, depth + 1) for key, item in value.items()}
        if len(value) > 0 and (is_table(value[0]) or is_table(value[-1])):
            return [self.copied(row, depth + 1) for row in value[:MOST_ROWS]]
        return value[:]

    def changes(self, now: Any, old: Any, key: tuple[Any, ...]) -> list[tuple[Any, Any]]:
        """Lists the entries of now that old lacks."""
        if not is_table(now) or len(key) > MOST_DEPTH:
            return [(key, now)]
        if isinstance(now, set):
            added = now - old if isinstance(old, set) else now
            return [((*key, item), True) for item in added]
        before = dict(entries(old)) if is_table(old) else {}
        found = []
        for index, value in entries(now):
            was = before.get(index, ABSENT)
            if was is ABSENT and isinstance(now, defaultdict) and now.default_factory:
                was = now.default_factory()  # reading a missing key is no write
            if was is not value and was != value:
                found += self.changes(value, was, (*key, index))
        return found

    def written(self) -> list[tuple[Any, Any]]:
        if self.is_queue or self.live == self.copy:
            return []
        found = self.changes(self.live, self.copy, ())
        if not self.caught_up(found):
            self.size = 0
            self.copy = self.copied(self.live, 0)
        return found

    def caught_up(self, found: list[tuple[Any, Any]]) -> bool:
        """Brings the copy up to date by a few plain stores, if that is all it takes."""
        try:
            for key, value in found:
                row: Any = self.copy
                for index in key[:-1]:
                    row = row[index]
                row[key[-1]] = value
        except (LookupError, TypeError):
            return False
        return len(self.live) > MOST_ROWS and isinstance(self.live, list) or bool(self.live == self.copy)

    def pushed(self) -> list[Any]:
        if not isinstance(self.live, (list, deque)) or len(self.live) == len(self.items):
            return []
        known = set(map(id, self.items))
        added = [item for item in self.live if id(item) not in known]
        has_shrunk = len(self.live) < len(self.items)
        self.is_queue = self.is_queue or has_shrunk or any(isinstance(item, tuple) for item in added)
        self.items = list(self.live)
        return added

    def first_entries(self) -> tuple[str, list[tuple[Any, Any]]]:
        """Returns what the table is filled with, and the entries that hold something else."""
        if self.is_queue:
            return "none", []
        sample = self.copy
        if self.size > 50 * MOST_FIRST_ENTRIES and isinstance(sample, list):
            sample = sample[:2] if is_table(sample[0]) else sample[:MOST_FIRST_ENTRIES]
        found = self.changes(sample, None, ())
        fill = None
        if isinstance(self.live, defaultdict) and self.live.default_factory:
            fill = self.live.default_factory()
        elif not isinstance(self.live, set) and len(found) > (MOST_SEEDS if isinstance(self.live, dict) else 0):
            counts = Counter(value for _, value in found if isinstance(value, PLAIN))
            fill = counts.most_common(1)[0][0] if counts else None
        return spell(fill), [entry for entry in found if entry[1] != fill][:MOST_FIRST_ENTRIES]


class Watcher:
    def __init__(self, filename: str) -> None:
        self.filename = filename
        self.records: list[str] = []
        self.characters = 0
        self.events = 0
        self.deadline = time.process_time() + MOST_SECONDS
        self.is_cut = False
        self.is_reading = False
        self.tables: dict[str, Table] = {}
        self.stores: dict[CodeType, set[int]] = {}
        self.lines: dict[FrameType, int] = {}
        self.writing_lines: set[int] = set()

    def record(self, *words: object) -> None:
        self.records.append(" ".join(map(str, words)))
        self.characters += len(self.records[-1])

    def cut(self) -> None:
        self.is_cut = True
        sys.settrace(None)
        sys.setprofile(None)

    def storing_lines(self, code: CodeType) -> set[int]:
        if code not in self.stores:
            starts = dict(dis.findlinestarts(code))
            self.stores[code] = set()
            line = 0
            for instruction in dis.get_instructions(code):
                line = starts.get(instruction.offset) or line
                if instruction.opname in ("STORE_SUBSCR", "STORE_SLICE"):
                    self.stores[code].add(line)
        return self.stores[code]

    def discover(self, scope: str, names: Any, line: int, depth: int = 0) -> None:
        for name, value in list(names.items()):
            if isinstance(value, (*PLAIN, tuple)) or not isinstance(name, str) or name.startswith(("__", ".")):
                continue
            if is_table(value) or isinstance(value, deque):
                self.adopt(scope + "." + name, value, line)
            elif depth < 2 and self.may_hold_tables(value):
                self.discover(scope + "." + name, vars(value), line, depth + 1)

    def may_hold_tables(self, value: Any) -> bool:
        kind = type(value)
        is_built_in = kind.__module__ in ("builtins", "_io", "typing", "functools") and kind is not type
        return not is_built_in and hasattr(value, "__dict__")

    def adopt(self, name: str, live: Any, line: int) -> None:
        if any(id(live) in table.parts for table in self.tables.values()):
            return
        table = self.tables[name] = Table(name, live)
        fill, others = table.first_entries()
        self.record("table", name, line, fill)
        is_seeded = isinstance(live, (dict, set)) and len(others) <= MOST_SEEDS
        for key, value in others:
            self.record("set" if is_seeded else "has", name, line, spell(key), spell(value))

    def compare(self, frame: FrameType, line: int) -> None:
        """Records what has changed while a line ran."""
        stores = line in self.storing_lines(frame.f_code)
        wrote = False
        for table in self.tables.values():
            pushed = table.pushed()
            for item in pushed[:MOST_FIELDS]:
                self.record("push", table.name, line, spell(item))
            is_large_list = table.size > SMALL_TABLE and isinstance(table.live, list)
            if is_large_list and not stores and not pushed and not table.holds_sets:
                continue
            for key, value in table.written():
                self.record("set", table.name, line, spell(key), spell(value), *variables(frame))
                wrote = True
        if wrote:
            self.writing_lines.add(line)
        elif stores and line in self.writing_lines:
            self.record("same", line, *variables(frame))

    def step(self, frame: FrameType, event: str, result: Any) -> None:
        if event == "call":
            caller = frame.f_back
            if caller in self.lines and self.lines[caller] not in self.storing_lines(caller.f_code):
                self.compare(caller, self.lines[caller])
        line = self.lines.get(frame)
        if line == frame.f_lineno and event == "line" and line not in self.storing_lines(frame.f_code):
            return  # a comprehension goes round
        if line:
            self.compare(frame, line)
        self.discover(frame.f_code.co_name, frame.f_locals, line or frame.f_lineno)
        if event == "line":
            self.is_reading = False
            self.lines[frame] = frame.f_lineno
        elif event == "return":
            self.lines.pop(frame, None)
            if isinstance(result, (int, float, str)):
                self.record("return", frame.f_lineno, spell(result))

    def trace(self, frame: FrameType, event: str, result: Any) -> Any:
        code = frame.f_code
        is_comprehension = code.co_name.endswith("comp>") or code.co_name == "<genexpr>"
        if self.is_cut or code.co_filename != self.filename or is_comprehension:
            return None
        self.events += 1
        is_late = self.events % 64 == 0 and time.process_time() > self.deadline
        if is_late or self.characters > MOST_CHARACTERS:
            self.cut()
            return None
        try:
            self.step(frame, event, result)
        except Exception:  # noqa: BLE001 - an odd object of the solution's must not change its run
            self.cut()
        return self.trace

    def profile(self, frame: FrameType, event: str, called: Any) -> None:
        if event == "c_call":
            name, caller = getattr(called, "__name__", ""), frame
            if caller.f_code.co_filename == self.filename:
                self.is_reading = name == "input"  # which writes its prompt
        elif event == "call" and frame.f_back and not self.is_reading:
            name, caller = frame.f_code.co_name, frame.f_back
        else:
            return
        if name in ("print", "write") and caller.f_code.co_filename == self.filename:
            self.record("print", caller.f_lineno)


def variables(frame: FrameType) -> list[str]:
    found = []
    for name, value in frame.f_locals.items():
        is_short = not isinstance(value, (str, tuple, frozenset)) or len(value) <= MOST_FIELDS
        if isinstance(value, (*PLAIN, tuple, complex, frozenset)) and is_short and not name.startswith("__"):
            found.append(name + "=" + spell(value))
    return found


def watch(run: Callable[[], object], filename: str) -> str:
    """Calls run, and returns the trace of the code that was compiled under that file name.

    Whatever run raises is swallowed. An exit ends the trace as a return does.
    """
    watcher = Watcher(filename)
    sys.setprofile(watcher.profile)
    sys.settrace(watcher.trace)
    try:
        run()
    except SystemExit:
        pass
    except Exception:  # noqa: BLE001 - the run that was not watched has reported it
        watcher.is_cut = True
    finally:
        sys.settrace(None)
        sys.setprofile(None)
    return "\n".join([*watcher.records, "cut" if watcher.is_cut else "end"]) + "\n"
