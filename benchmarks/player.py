"""How fast the player answers in a real browser."""

import time
from statistics import median, quantiles
from urllib.parse import urlencode

from playwright.sync_api import Page

from benchmarks import Row
from benchmarks.servers import CHECKOUT, browser_page, server, streamlit, warm_cache
from explainer.launch import OPENING
from explainer.link import Link

SEARCHES = (  # game, its options, iterations
    ("connect-four", "", 10_000),
    ("connect-four", "", 100_000),
    ("tic-tac-toe", "", 100_000),
    ("hex", "&size=11", 100_000),
    ("othello", "", 100_000),
    ("go", "&size=19", 10_000),
    ("chess", "", 10_000),
)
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


def how_sure(page: Page, address: str, c: float) -> float:
    """From the click until all runs are shown. Each c has runs that the server has not seen."""
    open_search(page, address, urlencode(Link.from_url(OPENING).changed(c=c, answer=True).params()))
    start = time.perf_counter()
    page.get_by_role("button", name="How sure is it?").click()
    page.wait_for_selector("[data-testid=tally][aria-busy=false]")
    return time.perf_counter() - start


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
    warm_cache(*{game for game, _, _ in SEARCHES})
    rows: list[Row] = []
    medians = []
    with browser_page() as page:
        with server() as (address, _):
            for game, options, budget in SEARCHES:
                query = f"game={game}{options}&iterations={budget}&at={budget - 100}"
                open_search(page, address, query)
                path = timed(page, "step", 80)
                page.keyboard.press("v")
                times = path + timed(page, "step", 80)
                medians.append(median(times))
                measured = f"{slow_end(times):.1f} ms (median {medians[-1]:.1f})"
                what = f"Step, {game} at {budget:,}"
                rows.append((what, measured, f"≤ {FRAME} ms", slow_end(times) <= FRAME))
            open_search(page, address, "game=connect-four&iterations=100000")
            scrub = slow_end(timed(page, "scrub", 60))
            rows.append(("Scrub in 100,000 iterations", f"{scrub:.0f} ms", "≤ 50 ms", scrub <= 50))
            for budget, target in ((1000, 15), (10_000, 5)):
                open_search(page, address, f"game=connect-four&iterations={budget}&at={budget}")
                rate = page.get_by_test_id("player").evaluate(COUNT_REDRAWS, 4)
                what = f"Drag c at {budget:,} iterations"
                rows.append((what, f"{rate:.1f} redraws a second", f"≥ {target}", rate >= target))
            sure = 1000 * median(how_sure(page, address, c) for c in (0.7, 0.71, 0.72))
            rows.append(("How sure is it?, opening", f"{sure:.0f} ms", "≤ 1,000 ms", sure <= 1000))
        slow, fast = graphviz_step(page), medians[0]
    measured = f"{slow / fast:.0f}× ({fast:.1f} against {slow:.0f} ms)"
    return [
        *rows,
        ("Median step against `st.graphviz_chart`", measured, "≥ 50×", slow >= 50 * fast),
    ]
