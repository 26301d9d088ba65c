"""How smoothly the whole tree grows and follows c, in a real browser."""

from benchmarks import Row
from benchmarks.player import COUNT_REDRAWS, open_search
from benchmarks.servers import browser_page, server, warm_cache

GROWTH = ((10_000, 50), (100_000, 20))  # iterations, and the frames a second that they should reach

# The time of each frame, from the end of the phases to the answer
TIME_FRAMES = """async (root) => {
  const times = [];
  root.querySelector("[data-do=grow]").click();
  while (root.dataset.playback) {
    const time = await new Promise(requestAnimationFrame);
    if (root.dataset.iteration > 3) times.push(time / 1000);
  }
  return times;
}"""


def measure() -> list[Row]:
    warm_cache("connect-four")
    rows: list[Row] = []
    with browser_page() as page, server() as (address, _):
        player = page.get_by_test_id("player")
        for budget, target in GROWTH:
            open_search(page, address, f"game=connect-four&iterations={budget}")
            times = player.evaluate(TIME_FRAMES)
            mean = (len(times) - 1) / (times[-1] - times[0])
            last = sum(time > times[-1] - 1 for time in times)
            measured = f"{mean:.0f} frames a second, and {last} in the last second"
            what = f"Watch it grow, to {budget:,} iterations"
            rows.append((what, measured, f"≥ {target}", min(mean, last) >= target))
        open_search(page, address, "game=connect-four&iterations=1000&at=1000&answer=true")
        rate = player.evaluate(COUNT_REDRAWS, 4)
        what = "Drag c in the whole tree at 1,000 iterations"
        return [*rows, (what, f"{rate:.1f} redraws a second", "≥ 15", rate >= 15)]
