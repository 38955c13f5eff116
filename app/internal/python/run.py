"""Runs a solution again and again in one interpreter, each time as if in a new process.

The solution gets real files as descriptors 0, 1 and 2, so every way to read and print works.
A job and its outcome are JSON; python.go and outcome.go describe their fields.
"""
from __future__ import annotations

import atexit
import builtins
import contextlib
import functools
import gc
import io
import json
import os
import signal
import sys
import threading
import time
import traceback
import types
from typing import Any, Callable, NoReturn

from slate import FILE_NAME, prepare

# Code that finds an input.txt often prints to output.txt, so that is standard output.
STREAM_FILES = ("input.txt", "output.txt", ".stderr")
DETAIL_CAP = 2000
USUAL_RECURSION_LIMIT = 1000

# What LeetCode imports before the code. The built-ins come last, so that pow is theirs.
IMPLIED = compile("""
import bisect, collections, copy, functools, heapq, itertools, math, operator, random, re, string, sys
from typing import *
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
from operator import *
from builtins import *
sys.setrecursionlimit(100_000)
""", "<implied>", "exec", dont_inherit=True)

real_open = open
real_write = os.write
clock = time.perf_counter
# Freeing a long chain, such as a deep traceback, can fill a browser's stack. So it waits until the outcome is out.
leftovers: list[object] = []


class Ended(BaseException):
    """Unwinds a solution whose outcome is settled."""


class Output(io.FileIO):
    """Descriptor 1 or 2, by way of the run's cap."""

    def __init__(self, descriptor: int, run: Run) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self.run = run

    def write(self, data: Any) -> int:
        return self.run.write(self.fileno(), data)


class Run:
    """One run of a solution on one input."""

    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.is_call = bool(job["name"])
        self.outcome: dict[str, Any] = {}
        self.module = types.ModuleType("submitted" if self.is_call else "__main__")
        self.module.__file__ = FILE_NAME
        self.written = {1: 0, 2: 0}
        self.at_exit: list[Callable[[], object]] = []
        self.streams: list[Any] = []

    def settle(self, kind: str, text: str = "", line: int = 0, **more: object) -> None:
        """The first outcome stands, even if the solution catches what was raised."""
        if not self.outcome:
            self.outcome = {"kind": kind, "text": text[:DETAIL_CAP], "line": line, **more}

    def end(self, kind: str) -> NoReturn:
        self.settle(kind)
        raise Ended

    def interrupt(self, number: int, frame: types.FrameType | None) -> None:
        """Ends the solution, but never the tidying after it."""
        while frame and frame.f_code.co_filename != FILE_NAME:
            frame = frame.f_back
        if frame:
            self.end("timeout")

    def write(self, descriptor: int, data: Any) -> int:
        if descriptor not in self.written:
            return real_write(descriptor, data)
        room = self.job["outputCap"] + 1 - self.written[descriptor]
        self.written[descriptor] += len(data)
        if room > 0:
            real_write(descriptor, data[:room])
        is_answer = descriptor == 1 and not self.is_call
        if is_answer and len(data) >= room:
            self.end("flooded")
        return len(data)

    def open(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        """Any file that is read and is not there is the input."""
        if isinstance(file, os.PathLike):
            file = os.fspath(file)
        if file == "/dev/stdin":
            file = 0
        if file in ("/dev/stdout", STREAM_FILES[1], 1) and "w" in mode:
            return self.printer(1).detach() if "b" in mode else self.printer(1)
        if file in (0, 1, 2):
            options["closefd"] = False
        elif "r" in mode and not isinstance(file, int) and not os.path.exists(file):
            file = STREAM_FILES[0]
        return real_open(file, mode, *args, **options)

    def printer(self, descriptor: int) -> io.TextIOWrapper:
        buffer = io.BufferedWriter(Output(descriptor, self))
        stream = io.TextIOWrapper(buffer, encoding="utf-8", errors="backslashreplace")
        self.streams += [stream, buffer]
        return stream

    def register(self, function: Any, *args: Any, **options: Any) -> Any:
        self.at_exit.append(functools.partial(function, *args, **options))
        return function

    def furnish(self) -> None:
        """Gives the solution what a new process would have. Slate.restore takes it away."""
        with real_open(STREAM_FILES[0], "w", encoding="utf-8", newline="") as given:
            given.write(self.job["input"])
        writing = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
        attach(0, os.devnull if self.is_call else STREAM_FILES[0], os.O_RDONLY)
        attach(1, STREAM_FILES[1], writing)
        attach(2, STREAM_FILES[2], writing)
        stdin, stdout, stderr = self.open(0, encoding="utf-8"), self.printer(1), self.printer(2)
        vars(sys).update(stdin=stdin, stdout=stdout, stderr=stderr, argv=[FILE_NAME])
        vars(sys).update(__stdin__=stdin, __stdout__=stdout, __stderr__=stderr)
        vars(builtins).update(open=self.open, exit=leave, quit=leave)
        vars(io).update(open=self.open)
        vars(os).update(write=self.write, _exit=leave)
        vars(atexit).update(register=self.register)
        vars(threading).update(stack_size=lambda size=0: 0)
        thread: Any = threading.Thread
        thread.start = run_at_once
        thread.join = lambda started, timeout=None: None
        sys.modules[self.module.__name__] = self.module
        signal.signal(signal.SIGALRM, self.interrupt)

    def execute(self, program: types.CodeType) -> None:
        sys.setrecursionlimit(USUAL_RECURSION_LIMIT + depth())
        if self.job["class"]:
            exec(IMPLIED, vars(self.module))
        exec(program, vars(self.module))
        if self.is_call:
            self.call()

    def watch(self, watcher: Callable[..., str], execute: Callable[[], None]) -> None:
        trace = watcher(execute, FILE_NAME)
        self.outcome = {"kind": "ok", "trace": trace}

    def call(self) -> None:
        holder: object = self.module
        if hasattr(holder, self.job["class"]):
            holder = getattr(holder, self.job["class"])()
        function = getattr(holder, self.job["name"], None)
        if not callable(function):
            self.end("no-solution")
        answer = function(*[json.loads(line) for line in self.job["input"].splitlines()])
        # A table that starts as float("inf") can turn a right answer into 900.0.
        if isinstance(answer, float) and answer.is_integer():
            answer = int(answer)
        self.settle("ok", output=str(answer)[:self.job["outputCap"]])

    def attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except BaseException as error:
            leftovers.append(error)
            self.fail(error)

    def fail(self, error: BaseException) -> None:
        if isinstance(error, SystemExit):
            if error.code not in (None, 0):
                self.settle("exited", str(error.code), line_of(error))
        elif isinstance(error, ModuleNotFoundError):
            self.settle("no-module", error.name or str(error), line_of(error))
        elif not self.outcome:
            self.settle("threw", describe(error), line_of(error))

    def shut_down(self) -> None:
        """Does what the interpreter would at its end."""
        while self.at_exit:
            self.attempt(self.at_exit.pop())
        own = [value for value in vars(self.module).values() if isinstance(value, io.IOBase)]
        for stream in [sys.stdout, *own, *self.streams]:
            self.attempt(functools.partial(flush, stream))

    def report(self, took: float) -> dict[str, Any]:
        self.settle("ok")
        cap = self.job["outputCap"]
        output, errors = read_back(STREAM_FILES[1], cap), read_back(STREAM_FILES[2], cap)
        if self.is_call:
            output, errors = "", (output + errors)[:cap]
        return {"output": output, "printed": errors, "seconds": took, **self.outcome}


def run_at_once(thread: threading.Thread) -> None:
    """Solutions start a thread only for its larger stack, and a browser has none to give."""
    try:
        thread.run()
    except SystemExit as stop:
        leftovers.append(stop)


def leave(status: Any = None) -> NoReturn:
    raise SystemExit(status)


def attach(descriptor: int, path: str, flags: int) -> None:
    opened = os.open(path, flags, 0o600)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def flush(stream: Any) -> None:
    # The stream may be closed, or be a stand-in with nothing but write.
    with contextlib.suppress(ValueError, AttributeError, OSError):
        stream.flush()


def read_back(path: str, cap: int) -> str:
    try:
        with real_open(path, "rb") as file:
            return file.read(cap).decode(errors="replace")
    except OSError:
        return ""


def depth() -> int:
    return sum(1 for _ in traceback.walk_stack(sys._getframe(1)))


def describe(error: BaseException) -> str:
    name = type(error).__name__
    try:
        return f"{name}: {error}" if str(error) else name
    except Exception:
        return name


def line_of(error: BaseException) -> int:
    """The solution's innermost line in the traceback, or 0."""
    innermost, entry = None, error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == FILE_NAME:
            innermost = entry
        entry = entry.tb_next
    return (innermost.tb_lineno or 0) if innermost else 0


@functools.lru_cache(maxsize=1)
def load_watcher(source: str) -> Any:
    space: dict[str, Any] = {"__name__": "watch"}
    exec(compile(source, "watch.py", "exec", dont_inherit=True), space)
    return space["watch"]


def run(job: dict[str, Any]) -> dict[str, Any]:
    """Does a job in the current directory. SIGALRM ends the solution. Call tidy afterwards."""
    try:
        program, slate = prepare(job["code"])
    except SyntaxError as error:
        return {"kind": "syntax", "text": f"{type(error).__name__}: {error.msg}", "line": error.lineno or 0}
    except (ValueError, RecursionError, MemoryError) as error:
        return {"kind": "syntax", "text": describe(error)}
    current = Run(job)
    leftovers.append(current)
    execute = functools.partial(current.execute, program)
    if job["watcher"]:
        execute = functools.partial(current.watch, load_watcher(job["watcher"]), execute)
    current.furnish()
    began = clock()
    try:
        current.attempt(execute)
        current.shut_down()
    finally:
        took = clock() - began
        sys.settrace(None)
        sys.setprofile(None)
        slate.restore()
    return current.report(took)


def tidy() -> None:
    """Frees what the last run left, so that none of its files closes during the next."""
    signal.signal(signal.SIGALRM, signal.SIG_IGN)
    leftovers.clear()
    gc.collect()
    for name in os.listdir():
        with contextlib.suppress(OSError):
            os.remove(name)


def serve() -> None:
    """Answers each line of standard input, a job, with a line of standard output."""
    signal.signal(signal.SIGALRM, signal.SIG_IGN)
    with real_open(os.dup(0), "rb") as jobs, real_open(os.dup(1), "w") as outcomes:
        for line in jobs:
            job = json.loads(line)
            # It rings again and again, as the solution may catch what it raises.
            signal.setitimer(signal.ITIMER_REAL, job["seconds"], 0.01)
            outcome = run(job)
            signal.setitimer(signal.ITIMER_REAL, 0)
            print(json.dumps(outcome), file=outcomes, flush=True)
            tidy()


exec(IMPLIED, {})
sys.setrecursionlimit(USUAL_RECURSION_LIMIT)
