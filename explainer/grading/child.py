"""The process in which a student's code runs: `python -m explainer.grading.child FOLDER`.

It reports through a file that is closed while that code runs, so no printing can reach it.
"""

import faulthandler
import json
import os
import signal
import sys
from pathlib import Path
from threading import Thread
from typing import IO

from explainer import recorder
from explainer.homework.marking import Marker
from explainer.server.worker import take_stdin

TASK, REPORTS = "task.json", "reports.jsonl"


def mark(folder: Path) -> None:
    """One line at the start, one when the file is loaded, and one for each function."""
    pid = os.getpid()

    def report(*facts: object) -> None:
        if os.getpid() != pid:  # the student's code has forked
            os._exit(0)
        with (folder / REPORTS).open("a", encoding="utf-8") as file:
            file.write(json.dumps(facts) + "\n")

    source, functions = json.loads((folder / TASK).read_bytes())
    sys.modules["recorder"] = recorder  # the manual lets students keep a copy beside their file
    report()
    marker = Marker(source)
    report()
    for name in functions:
        verdict = marker.verdict(name)
        report(verdict.passed, verdict.text(), verdict.line)


def keep_stderr_for_the_stack() -> None:
    """From now on it gets only the lines that were running when the process crashed or ended."""
    stack = os.dup(sys.stderr.fileno())
    os.dup2(sys.stdout.fileno(), sys.stderr.fileno())
    faulthandler.enable(stack, all_threads=False)
    if sys.platform != "win32":
        faulthandler.register(signal.SIGTERM, stack, all_threads=False, chain=True)


def end_with(parent: IO[bytes]) -> None:
    parent.read()
    os._exit(1)


if __name__ == "__main__":
    waiting = Thread(target=end_with, args=(take_stdin(),))
    waiting.start()
    keep_stderr_for_the_stack()
    try:
        mark(Path(sys.argv[1]))
        waiting.join()  # while this process lives, the parent can find those that it has started
    finally:
        os._exit(1)
