"""What is done once for all the runs of a solution: compiling it, and recording the interpreter."""
from __future__ import annotations

import ast
import contextlib
import functools
import gc
import importlib
import os
import sys
import types
import warnings
from typing import Any

FILE_NAME = "solution.py"


class Slate:
    """A record of the interpreter, to put back after a run."""

    def __init__(self) -> None:
        self.modules = dict(sys.modules)
        spaces = [vars(m) for m in self.modules.values() if isinstance(m, types.ModuleType)]
        self.spaces = [(space, dict(space)) for space in spaces]
        self.lists: list[tuple[Any, Any]] = [(items, items[:]) for items in (sys.path, sys.meta_path)]
        self.recursion_limit = sys.getrecursionlimit()
        self.directory = os.getcwd()

    def restore(self) -> None:
        # This loop uses no built-in, since the run may have replaced any.
        for space, saved in self.spaces:
            if space != saved:
                space.update(saved)
                for name in space.keys() - saved.keys():
                    del space[name]
        for name in sys.modules.keys() - self.modules.keys():
            del sys.modules[name]
        sys.modules.update(self.modules)
        for items, kept in self.lists:
            items[:] = kept
        sys.setrecursionlimit(self.recursion_limit)
        gc.enable()
        os.chdir(self.directory)


def unroll_generators(tree: ast.AST) -> None:
    """Turns min(f(x) for ...) into min([f(x) for ...]) where f is a function of the solution's.

    Recursion by way of a built-in takes the browser's own stack, which holds some 200 calls.
    """
    own = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    for node in ast.walk(tree):
        if not isinstance(node, ast.Call) or called_name(node) not in ("min", "max", "sum", "sorted"):
            continue
        first = node.args[0] if node.args else None
        if isinstance(first, ast.GeneratorExp) and own & set(map(called_name, ast.walk(first))):
            node.args[0] = ast.copy_location(ast.ListComp(first.elt, first.generators), first)


def called_name(node: ast.AST) -> str:
    function = node.func if isinstance(node, ast.Call) else None
    return getattr(function, "id", "") or getattr(function, "attr", "")


def preload(names: list[str]) -> None:
    for name in names:
        # The solution meets the failure itself, if it gets that far.
        with contextlib.suppress(Exception):
            importlib.import_module(name)


@functools.lru_cache(maxsize=1)
def prepare(code: str) -> tuple[types.CodeType, Slate]:
    """Compiles the code, and imports its modules once for all its runs."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        tree = ast.parse(code.lstrip("\ufeff"), FILE_NAME)
        unroll_generators(tree)
        program = compile(tree, FILE_NAME, "exec", dont_inherit=True)
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            preload([alias.name for alias in node.names])
        elif isinstance(node, ast.ImportFrom) and node.module:
            preload([node.module])
    slate = Slate()
    gc.collect()
    gc.freeze()  # which keeps the collection after each run short
    return program, slate
