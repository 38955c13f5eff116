"""Runs a script under the watcher, and writes the trace. The arguments are the script's command line."""

import importlib
import importlib.util
import runpy
import sys

watch = importlib.import_module("pathpad_watch").watch
spec = importlib.util.find_spec("submitted")
assert spec and spec.origin
del sys.argv[0]
# The watcher knows the solution by the path under which it is imported.
script = spec.origin if sys.argv[0] == "submitted.py" else sys.argv[0]
trace = watch(lambda: runpy.run_path(script, run_name="__main__"), spec.origin)
with open("trace.txt", "w", encoding="utf-8", newline="\n") as out:
    out.write(trace)
