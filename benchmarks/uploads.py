"""A class uploads at once: the server's queue, without browsers or a network."""

import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks import Row
from benchmarks.recordings import ITERATIONS, record
from explainer.link.recorded import RecordedLink
from explainer.pages.watching import POLL
from explainer.server.queues import UPLOADS
from explainer.server.uploads import Upload

STUDENTS = 30


def memory() -> int:
    total, server = 0, psutil.Process()
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total


def upload(data: bytes, student: int) -> tuple[float, RecordedLink]:
    """The seconds until it opens, and the link, which a browser would go on showing."""
    start = time.perf_counter()
    mine = Upload("run.jsonl", data + b"\n" * student)  # no two are the same
    while not (progress := mine.watch(student)).over:
        time.sleep(POLL)
    UPLOADS.leave(student)
    return time.perf_counter() - start, mine.link(progress)


def measure() -> list[Row]:
    with TemporaryDirectory() as folder, ThreadPoolExecutor(STUDENTS) as pool:
        record(file := Path(folder, "run.jsonl"))
        data = file.read_bytes()
        peak = before = memory()
        students = [pool.submit(upload, data, student) for student in range(STUDENTS)]
        while wait(students, timeout=0.2).not_done:
            peak = max(peak, memory())
    first, *_, last = sorted(student.result()[0] for student in students)
    what, added = f"{STUDENTS} uploads of {ITERATIONS:,} iterations", (peak - before) / 1e9
    times = f"{first / last:.2f}× of {last:.0f} s"
    return [
        (f"{what}: the first answer, against the last", times, "≤ 0.2×", first <= 0.2 * last),
        (f"{what}: memory added, with the workers", f"{added:.2f} GB", "< 1.5 GB", added < 1.5),
    ]
