"""Runs submitted.py afresh on each input, all in one process: a JSON string a line in, a run a line out."""
import contextlib
import io
import json
import sys
import traceback

with open("submitted.py", encoding="utf-8") as file:
    code = compile(file.read(), file.name, "exec")

for line in sys.__stdin__:
    text = json.loads(line)
    sys.stdin, output, detail = io.StringIO(text), io.StringIO(), ""
    try:
        with contextlib.redirect_stdout(output):
            names = {"__name__": "__main__"}
            exec(code, names)
            if sys.argv[1] == "true":
                print(names["solution"](json.loads(text)))
    except Exception:
        detail = traceback.format_exc()
    print(json.dumps({"Output": output.getvalue(), "Crash": detail != "", "Detail": detail}), flush=True)
