"""How long people wait for a first picture, alone and as a class, and what a class costs."""

import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from itertools import cycle, islice
from statistics import median
from typing import NamedTuple

import psutil

from benchmarks import Row
from benchmarks.launch import FIND
from benchmarks.servers import browser_page, server, warm_cache
from benchmarks.student import STUDENTS, Student

GAMES = ("tic-tac-toe", "connect-four", "hex", "othello", "go", "chess", "nim", "p-game")
WATCHED = 60  # seconds for which a class goes on asking for the rest


class Lecture(NamedTuple):
    slowest: float  # seconds to a first picture
    whole: int  # students who have their whole search
    gigabytes: float  # at the peak, of the server and its children
    compilers: int  # at once
    seconds: float  # until the last of them had it

    def __str__(self) -> str:
        return (
            f"pictures within {self.slowest:.1f} s, {self.whole} whole searches "
            f"after {self.seconds:.0f} s, "
            f"{self.gigabytes:.2f} GB, compilers at once: {self.compilers}"
        )


@contextmanager
def cold_server() -> Iterator[tuple[str, int]]:
    with tempfile.TemporaryDirectory() as folder, server(MCTS_EXPLAINER_CACHE=folder) as started:
        yield started


def first_picture(game: str) -> float:
    """In a new browser, from a server that has had no visitor."""
    with browser_page() as page, cold_server() as (address, _):
        start = time.perf_counter()
        page.goto(f"http://{address}/?game={game}", wait_until="commit")
        page.wait_for_function("(selector) => " + FIND, arg="[data-active]")
        return time.perf_counter() - start


def lecture(address: str, pid: int, links: list[dict[str, str]]) -> Lecture:
    """All open their links together. A refusal raises."""
    start, peak, compilers = time.perf_counter(), 0, 0

    def attend(link: dict[str, str]) -> tuple[float, bool, float]:
        student = Student(address, link, stack)
        seconds = time.perf_counter() - start
        while student.is_waiting and time.perf_counter() < start + WATCHED:
            student.post()
        is_whole, ended = not student.is_waiting, time.perf_counter() - start
        student.report()
        return seconds, is_whole, ended

    with ExitStack() as stack, ThreadPoolExecutor(len(links)) as pool:
        students = [pool.submit(attend, link) for link in links]
        while wait(students, timeout=0.2).not_done:
            with suppress(psutil.NoSuchProcess):
                children = psutil.Process(pid).children(recursive=True)
                memory = sum(each.memory_info().rss for each in (psutil.Process(pid), *children))
                peak, compilers = max(peak, memory), max(compilers, len(children))
    seconds, whole, ended = zip(*(student.result() for student in students), strict=True)
    return Lecture(max(seconds), sum(whole), peak / 1e9, compilers, max(ended))


def measure() -> list[Row]:
    turns = [[first_picture(game) for game in GAMES] for _ in range(3)]
    base, *others = map(median, zip(*turns, strict=True))
    worst, game = max(zip(others, GAMES[1:], strict=True))
    ratio = f"{worst / base:.2f}× of {base:.1f} s ({game})"
    rows = [("The slowest game's first picture, cold", ratio, "≤ 1.5×", worst <= 1.5 * base)]

    games = islice(cycle(GAMES), STUDENTS)
    mixed = [{"game": game, "seed": str(seed)} for seed, game in enumerate(games)]
    chess = [{"game": "chess", "iterations": "10000"}] * STUDENTS
    large = [
        {"game": "connect-four", "iterations": "200000", "seed": str(i)} for i in range(STUDENTS)
    ]
    warm_cache("connect-four")
    for what, links, serving in (
        ("30 clients on mixed games, cold", mixed, cold_server),
        ("30 clients on one chess link, cold", chess, cold_server),
        ("30 different searches of 200,000 iterations", large, server),
    ):
        with serving() as (address, pid):
            found = lecture(address, pid, links)
        met = found.slowest <= 10 and found.gigabytes < 1.5 and found.compilers <= 1
        target = "≤ 10 s, < 1.5 GB, one compiler"
        if links is chess:
            target, met = f"{target}, all whole in 60 s", met and found.whole == STUDENTS
        rows.append((what, str(found), target, met))
    return rows
