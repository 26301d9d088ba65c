"""Marking a mixed class. `python -m benchmarks.grading 25` tries a smaller one."""

import json
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import Row
from explainer.server.queues import CORES
from mcts import textbook

STUDENTS = 250
RIGHT = Path(textbook.__file__).read_text("utf-8")
STARTER = Path(__file__).parents[1] / "explainer" / "homework" / "starter.py"


def with_simulate(body: str) -> tuple[str, int]:
    return f"{RIGHT}\n\ndef simulate(state, dice):\n    import os, time\n    {body}\n", 4


# Each with its right score. Two in 25 run until the limit on time, and one until that on memory.
KINDS = [
    *[(RIGHT, 5)] * 12,
    (RIGHT.replace("C * math.sqrt", "0 * math.sqrt"), 4),
    (RIGHT.replace("1 - result", "result"), 4),
    (RIGHT.replace("pop(0)", "pop(0"), 0),
    (STARTER.read_text("utf-8"), 0),
    with_simulate("return 0.5"),
    with_simulate("return state.winner()"),
    with_simulate("while True: print(state)"),
    with_simulate("return input()"),
    with_simulate("exit()"),
    with_simulate("os._exit(0)"),
    with_simulate("time.sleep(10**6)"),
    with_simulate("return sum(range(10**15))"),
    with_simulate("return [b'x' * 10**7 for _ in range(200)], time.sleep(10**6)"),
]


def grade(path: Path) -> tuple[float, list[int]]:
    """The whole command's seconds, and the scores."""
    command = [sys.executable, "-m", "explainer", "grade", str(path), "--json"]
    start = time.perf_counter()
    marks = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)
    return time.perf_counter() - start, [each["score"] for each in marks["submissions"]]


def measure(students: int = STUDENTS) -> list[Row]:
    sources, expected = zip(*islice(cycle(KINDS), students), strict=True)
    with TemporaryDirectory() as folder:
        files = [Path(folder, f"student-{number:04}.py") for number in range(students)]
        for file, source in zip(files, sources, strict=True):
            file.write_text(source, "utf-8")
        alone = min(grade(files[0])[0] for _ in range(3))
        seconds, scores = grade(Path(folder))
    right = sum(score == wanted for score, wanted in zip(scores, expected, strict=True))
    what = f"Marking {students} mixed submissions on {CORES} cores"
    ratio, most = seconds / students / alone, 300 * students / STUDENTS
    against = f"{ratio:.2f}× of {alone:.1f} s"
    return [
        (what, f"{seconds:.0f} s", f"< {most:.0f} s", seconds < most),
        (f"{what}: each, against one right solution alone", against, "≤ 1×", ratio <= 1),
        (f"{what}: right scores", f"{right}", f"{students}", right == students),
    ]


if __name__ == "__main__":
    print(*measure(*map(int, sys.argv[1:])), sep="\n")
