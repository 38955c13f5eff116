"""Calls the submitted function as its judge would. The arguments name it and any class."""
import importlib.util
import json
import sys

# What LeetCode imports before the code. The built-ins come last, so that pow is theirs.
IMPLIED = """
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
"""

name, class_name = sys.argv[1:]
del sys.argv[1:]
spec = importlib.util.find_spec("submitted")
assert spec and spec.loader
submitted = sys.modules["submitted"] = importlib.util.module_from_spec(spec)
if class_name:
    exec(IMPLIED, vars(submitted))
spec.loader.exec_module(submitted)

holder = getattr(submitted, class_name)() if hasattr(submitted, class_name) else submitted
with open("input.txt") as given:
    arguments = [json.loads(line) for line in given]
answer = getattr(holder, name)(*arguments)
# A table that starts as float("inf") can turn a right answer into 900.0.
if isinstance(answer, float) and answer.is_integer():
    answer = int(answer)
with open("answer.txt", "w") as out:
    out.write(str(answer))
