"""From the command to the first picture, against an empty Streamlit app."""

import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks import Row
from benchmarks.servers import APP, browser_page, server, streamlit, warm_cache


def seconds_to(selector: str, command: tuple[str, ...], **environment: str) -> float:
    with browser_page() as page:
        start = time.perf_counter()
        with server(command, **environment) as (address, _):
            page.goto(f"http://{address}", wait_until="commit")
            page.wait_for_function("(selector) => " + FIND, arg=selector)
            return time.perf_counter() - start


# Checked at every frame, and inside the player's shadow root too.
FIND = """
  [document, ...[...document.querySelectorAll(".stBidiComponent *")].map((e) => e.shadowRoot)]
  .some((root) => root?.querySelector(selector))"""


def measure() -> list[Row]:
    warm_cache("connect-four")
    times: dict[str, list[float]] = {"empty": [], "warm": [], "cold": []}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        empty = Path(folder, "empty.py")
        empty.write_text("import streamlit as st\nst.title('Empty')")
        for turn in range(5):
            times["empty"].append(seconds_to("h1", streamlit(empty)))
            times["warm"].append(seconds_to("[data-active]", APP))
            cache = f"{folder}/{turn}"
            times["cold"].append(seconds_to("[data-active]", APP, MCTS_EXPLAINER_CACHE=cache))
    base = median(times.pop("empty"))
    ratios = {cache: median(each) / base for cache, each in times.items()}
    return [
        (f"Launch, {cache} cache", f"{ratio:.2f}× of {base:.1f} s", "≤ 1.5×", ratio <= 1.5)
        for cache, ratio in ratios.items()
    ]
