"""A class at work on one server, whose games are compiled."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil

from benchmarks import Row
from benchmarks.servers import server, warm_cache
from benchmarks.student import STUDENTS, Student

LINK = {"game": "connect-four", "iterations": "10000", "at": "5000"}
HEAVY = {"game": "go", "size": "19", "iterations": "20000"}


def seconds_for(student: Student, c: float, dragging: bool = True) -> float:
    """Until the whole search has arrived."""
    start = time.perf_counter()
    student.post(change={"c": c}, dragging=dragging)
    student.wait(dragging=dragging)
    answered = time.perf_counter() - start
    if float(student.message["link"]["c"]) != c:
        raise RuntimeError(f"A wrong answer for c = {c}.")
    if not dragging:
        student.report()
    return answered


def measure() -> list[Row]:
    warm_cache("connect-four", "go")
    with server() as (address, pid), ExitStack() as stack, ThreadPoolExecutor(STUDENTS) as pool:
        students = [Student(address, LINK, stack) for _ in range(STUDENTS)]
        time.sleep(10)  # for the compiled search to load
        drags = max(pool.map(seconds_for, students, [1 + i / 64 for i in range(STUDENTS)]))
        values = [2 + i / 64 for i in range(STUDENTS)]
        typed = max(pool.map(seconds_for, students, values, [False] * STUDENTS))
        time.sleep(5)

        running = [pool.submit(Student(address, HEAVY | {"c": c}, stack).wait) for c in "12"]
        time.sleep(4)
        beside = max(seconds_for(students[-1], 3 + i / 64) for i in range(20))
        for search in running:
            search.result()

        sizes = []
        for turn in range(2000):
            seconds_for(students[-1], 0.5 + turn / 1024)
            if (turn + 1) % 1000 == 0:
                sizes.append(psutil.Process(pid).memory_info().rss / 1e6)
    slowest = f"slowest {drags:.1f} s by slider, {typed:.1f} s typed"
    memory = f"{sizes[0]:.0f} MB, then {sizes[1]:.0f} MB"
    return [
        ("30 clients change c at 10,000 iterations", slowest, "≤ 3 s", max(drags, typed) <= 3),
        (
            "A change of c beside two 19×19 Go searches",
            f"slowest {beside:.2f} s",
            "≤ 1 s",
            beside <= 1,
        ),
        ("Memory after 1,000 and 2,000 changes", memory, "level", sizes[1] <= 1.05 * sizes[0]),
    ]
