"""Runs a solution on standard input, watched: python3 run.py FILE [FUNCTION]. The trace goes to standard error."""

import json
import runpy
import sys


def run() -> None:
    space = runpy.run_path(sys.argv[1], run_name="__main__")
    if len(sys.argv) > 2:
        print(space[sys.argv[2]](*map(json.loads, sys.stdin)))


sys.stderr.write(runpy.run_path("watch.py")["watch"](run, sys.argv[1]))
