"""How fast the player answers in a real browser."""

import time
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmarks import Row
from benchmarks.servers import CHECKOUT, browser_page, server, streamlit, warm_cache

SEARCHES = {
    "tic-tac-toe": "iterations=100000",
    "connect-four": "iterations=100000",
    "hex": "size=11&iterations=100000",
    "othello": "iterations=100000",
    "go": "size=19&iterations=10000",
    "chess": "iterations=10000",
}
FRAME = 16  # ms

# Acts at the start of a frame. The message arrives once that frame has been painted.
TIME_ACTIONS = """async (root, [kind, count]) => {
  const times = [], scrubber = root.querySelector("[data-name=scrubber]");
  for (let i = 0; i < count; i++) {
    await new Promise((done) => setTimeout(done, 60));
    await new Promise(requestAnimationFrame);
    const start = performance.now(), channel = new MessageChannel();
    if (kind === "scrub") {
      scrubber.value = 1 + Math.floor(((i * 0.618) % 1) * scrubber.max);
      scrubber.dispatchEvent(new Event("input"));
    } else root.querySelector(`[data-step="${i % 2 ? "beat" : "phase"} 1"]`).click();
    channel.port2.postMessage(0);
    await new Promise((done) => (channel.port1.onmessage = done));
    times.push(performance.now() - start);
  }
  return times;
}"""
COUNT_REDRAWS = """async (root, seconds) => {
  const slider = root.querySelector("[data-name=c]");
  const shown = root.querySelector("[data-name=c-text]");
  const seen = new Set(), start = performance.now();
  slider.dispatchEvent(new Event("pointerdown"));
  for (let i = 0; performance.now() - start < 1000 * seconds; i++) {
    slider.value = 0.5 + i / 100;
    slider.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    seen.add(shown.value);
  }
  return (seen.size - 1) / seconds;
}"""


def open_search(page: Page, address: str, query: str) -> None:
    page.goto(f"http://{address}/?{query}")
    page.wait_for_selector("[data-busy=false]")
    page.wait_for_selector(".scatterlayer")
    time.sleep(2)


def timed(page: Page, kind: str, count: int) -> list[float]:
    times: list[float] = page.get_by_test_id("player").evaluate(TIME_ACTIONS, [kind, count])
    return times


def slow_end(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def graphviz_step(page: Page) -> float:
    times = []
    with server(streamlit(CHECKOUT / "benchmarks" / "graphviz_app.py")) as (address, _):
        page.goto(f"http://{address}")
        for nodes in range(302, 311):
            start = time.perf_counter()
            page.get_by_role("button", name="Step").click()
            page.wait_for_function(f"document.querySelectorAll('.node').length === {nodes}")
            times.append(1000 * (time.perf_counter() - start))
    return median(times)


def measure() -> list[Row]:
    warm_cache(*SEARCHES)
    rows: list[Row] = []
    steps: dict[str, list[float]] = {}
    with browser_page() as page:
        with server() as (address, _):
            for game, query in SEARCHES.items():
                budget = int(query.rpartition("=")[2])
                open_search(page, address, f"game={game}&{query}&at={budget - 100}")
                for view in ("path", "whole tree"):
                    steps[f"{game} {view}"] = timed(page, "step", 80)
                    page.keyboard.press("v")
                path, tree = (slow_end(steps[f"{game} {view}"]) for view in ("path", "whole tree"))
                what, measured = (
                    f"Step, {game} at {budget:,}",
                    f"{path:.1f} ms; whole tree {tree:.1f} ms",
                )
                rows.append((what, measured, f"≤ {FRAME} ms", max(path, tree) <= FRAME))
            open_search(page, address, "game=connect-four&iterations=100000")
            scrub = slow_end(timed(page, "scrub", 60))
            rows.append(("Scrub in 100,000 iterations", f"{scrub:.0f} ms", "≤ 50 ms", scrub <= 50))
            for budget, target in ((1000, 15), (10_000, 5)):
                open_search(page, address, f"game=connect-four&iterations={budget}&at={budget}")
                rate = page.get_by_test_id("player").evaluate(COUNT_REDRAWS, 4)
                what = f"Drag c at {budget:,} iterations"
                rows.append((what, f"{rate:.1f} redraws a second", f"≥ {target}", rate >= target))
        slow, fast = graphviz_step(page), median(steps["connect-four path"])
    measured = f"{slow / fast:.0f}× ({fast:.1f} against {slow:.0f} ms)"
    return [
        *rows,
        ("Median step against `st.graphviz_chart`", measured, "≥ 50×", slow >= 50 * fast),
    ]
