#!/usr/bin/python3
"""query.py FILE [EXPRESSION]: prints the expression for each test or benchmark in the file.

It can use the entry's fields, the file as `run`, and the last attempt as `last`.
"""

import json
import sys

with open(sys.argv[1], encoding="utf-8") as file:
    run = json.load(file)
expression = sys.argv[2] if len(sys.argv) > 2 else "id, outcome"
for entry in run.get("tests", run.get("benchmarks")):
    names = {**entry, "run": run, "last": entry.get("attempts", [None])[-1]}
    print(*eval(f"[{expression}]", names))
