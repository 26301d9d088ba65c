"""From Run until the verdicts and the tree are on screen, beside the same work in CPython."""

import inspect
import time
from collections.abc import Iterator

from playwright.sync_api import Browser

from benchmarks import Row
from benchmarks.servers import new_page
from benchmarks.site_memory import megabytes, renderer
from benchmarks.site_visitor import Host, wait_for
from explainer.homework import FUNCTIONS, starter
from explainer.site.homework import Runner
from mcts import textbook

PATIENCE = 3  # seconds
READY = "#your-mcts[data-state=ready]"


def solution() -> str:
    source = inspect.getsource(starter)
    for name in FUNCTIONS:
        old, new = (inspect.getsource(getattr(module, name)) for module in (starter, textbook))
        source = source.replace(old, new)
    return source


def in_cpython(source: str) -> float:
    start, runner = time.perf_counter(), Runner()
    for name, _ in runner.load({"source": source}, b"")["functions"]:
        runner.verdict({"function": name}, b"")
    runner.run({"source": source}, b"")
    return time.perf_counter() - start


def measure(browser: Browser, host: Host) -> Iterator[Row]:
    with new_page(browser) as page:
        page.goto(f"{host.address}/site/your-mcts/")
        for what, source in {
            "a right solution, the first time": solution(),
            "a constant rollout": solution().replace("result_of(state.winner())\n\n", "0.5\n\n"),
            "an endless loop": solution().replace("state = state.play(", "state.play("),
        }.items():
            page.get_by_role("textbox", name="Your code").press("Control+a")
            page.keyboard.insert_text(source)
            wait_for(page, READY)
            start = time.perf_counter()
            page.keyboard.press("Control+Enter")
            wait_for(page, READY)
            seconds = time.perf_counter() - start
            measured = f"{seconds:.1f} s, {seconds / in_cpython(source):.1f}× CPython's"
            yield f"Run, with {what}", measured, f"≤ {PATIENCE} s", seconds <= PATIENCE
        yield "The tab with both Pythons", f"{megabytes(renderer(browser)):.0f} MB", "", True
