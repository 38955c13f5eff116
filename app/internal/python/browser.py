"""Fits the runner to Pyodide. web/python-machine.js imports this, and then calls take_job and do_job in turn."""
from __future__ import annotations

import contextlib
import functools
import gc
import importlib.util
import json
import sys
import types
from typing import Any

import run
import slate

JOB_FILE = "/exchange/job"
OUTCOME_FILE = "/exchange/outcome"
BRIDGES = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core", "ctypes", "_ctypes")

set_recursion_limit = sys.setrecursionlimit
job: dict[str, Any] = {}


def take_job() -> None:
    """Does the part of a job that is not timed."""
    with open(JOB_FILE, "rb") as file:
        job.update(json.load(file))
    if job["watcher"]:
        run.load_watcher(job["watcher"])
    with contextlib.suppress(Exception):  # do_job reports it
        slate.prepare(job["code"])


def do_job() -> None:
    outcome = run.run(job)
    with open(OUTCOME_FILE, "w") as file:
        json.dump(outcome, file)


def hide_bridges() -> None:
    """The page has cut them off already; this way, the code is told which import is to blame."""
    loaded = [name for name in sys.modules if name.partition(".")[0] in BRIDGES]
    modules: dict[str, Any] = sys.modules
    modules.update(dict.fromkeys([*loaded, *BRIDGES]))
    sys.meta_path[:] = [finder for finder in sys.meta_path if type(finder).__name__ != "JsFinder"]


def cache_without_c() -> None:
    """A call by way of C takes the browser's own stack, which holds a few hundred."""
    spec = importlib.util.find_spec("functools")
    assert spec and spec.loader
    plain = importlib.util.module_from_spec(spec)
    in_c = sys.modules["_functools"]
    sys.modules["_functools"] = types.ModuleType("_functools")
    spec.loader.exec_module(plain)
    sys.modules["_functools"] = in_c

    def wrap(function: Any, *options: Any) -> Any:
        # Each cached call is now two frames, where a judge counts one.
        is_solution = getattr(function, "__module__", "") in ("__main__", "submitted")
        if is_solution and sys.setrecursionlimit is set_recursion_limit:
            vars(sys).update(setrecursionlimit=lambda limit: set_recursion_limit(min(2 * limit, 2**31 - 1)))
            sys.setrecursionlimit(sys.getrecursionlimit())
        return plain._lru_cache_wrapper(function, *options)

    vars(functools).update(_lru_cache_wrapper=wrap)


def supply_resource() -> None:
    """Solutions import it to ask for more stack."""
    resource = sys.modules["resource"] = types.ModuleType("resource")
    vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    vars(resource).update(getrlimit=lambda kind: (-1, -1), setrlimit=lambda kind, limits: None)


cache_without_c()
supply_resource()
# Each takes long to compile, and whatever a solution imports is forgotten after its hunt.
slate.preload(["array", "dataclasses", "queue"])
hide_bridges()
gc.collect()
gc.freeze()
