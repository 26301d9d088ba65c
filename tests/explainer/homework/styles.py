"""Solutions in many styles, model-written and model-labelled without a look at the marking.

Each entry of the two text files is what a student adds to the starter, after a line with @@.
"""

import ast
from pathlib import Path

from tests.explainer.test_homework import STARTER

HERE = Path(__file__).parent
RELEASED = (HERE / "golden" / "released-starter.txt").read_text("utf-8")


def entries(file):
    for entry in f"\n{(HERE / file).read_text('utf-8')}".split("\n@@ ")[1:]:
        head, code = entry.split("\n", 1)
        yield head.split(" | ")[:-1], code.rstrip() + "\n"


def whole(added, starter=STARTER):
    return starter.replace("def best_move(", f"{added}\n\ndef best_move(")


def replaced(code, function, definition):
    old = next(each for each in ast.parse(code).body if getattr(each, "name", "") == function)
    lines = code.splitlines(keepends=True)
    first = min(each.lineno for each in (old, *old.decorator_list))
    return "".join([*lines[: first - 1], definition, *lines[old.end_lineno :]])


RIGHT = {name: code for (name,), code in entries("right-solutions.txt")}
WRONG = {  # each name begins with the one function that is wrong
    name: replaced(RIGHT[style], name.split("--")[0], code)
    for (name, style), code in entries("wrong-solutions.txt")
}
