"""Starting the process for a student's code, and ending it with all that it has started."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from explainer.grading import child
from explainer.homework.program import FILE

PACKAGES = Path(__file__).resolve().parents[2]
SECONDS_FOR_THE_STACK = 5
ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "NUMBA_DISABLE_JIT": "1",
    "PYTHONHASHSEED": "0",  # so that a set has the same order in every run
    "MPLBACKEND": "agg",  # so that a plot opens no window
}


class Process:
    def __init__(self, folder: Path, source: str, functions: list[str]) -> None:
        (folder / child.TASK).write_text(json.dumps([source, functions]), encoding="utf-8")
        (empty := folder / "work").mkdir()
        # Both stay open, so they can be read even if the student's code deletes them.
        self.file = (folder / child.REPORTS).open("w+b")
        self.errors = (folder / "errors").open("w+b")
        own = {"PYTHONPATH": import_path(), "TMPDIR": str(empty)}
        self.popen = subprocess.Popen(
            [sys.executable, "-P", "-m", child.__name__, folder],
            stdin=subprocess.PIPE,  # nothing is sent: it closes if this process is killed
            stdout=subprocess.DEVNULL,
            stderr=self.errors,
            cwd=empty,
            env=os.environ | ENVIRONMENT | own,
            start_new_session=True,
        )
        self.first = psutil.Process(self.popen.pid)
        self.seen = {self.first}

    def reports(self) -> list[Any]:
        self.file.seek(0)
        *whole, _ = self.file.read().split(b"\n")
        return [*map(json.loads, whole)]

    def family(self) -> set[psutil.Process]:
        """With all descendants that were ever seen, since one may outlive its parent."""
        with suppress(psutil.Error):
            self.seen.update(self.first.children(recursive=True))
        return self.seen

    def last_line(self) -> int | None:
        """End the process, which then writes its stack, and find the student's line in that."""
        self.family()
        self.popen.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.popen.wait(SECONDS_FOR_THE_STACK)
        found = re.search(rf'File "{FILE}", line (\d+)', self.last_words())
        return int(found[1]) if found else None

    def last_words(self) -> str:
        self.errors.seek(0)
        return self.errors.read().decode(errors="replace")

    def close(self) -> None:
        family = self.family()
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):  # the latter on macOS
                os.killpg(self.popen.pid, signal.SIGKILL)
        for process in family:
            with suppress(psutil.Error):
                process.kill()
        self.popen.communicate()
        self.file.close()
        self.errors.close()


def import_path() -> str:
    """Ours without the current folder, so that a mark does not depend on where it is given."""
    folders = (Path(each).resolve() for each in sys.path)
    return os.pathsep.join(str(each) for each in folders if each != Path.cwd() or each == PACKAGES)
