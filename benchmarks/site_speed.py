"""How fast the site searches, by the clock, from a visitor's action until the screen is whole."""

import time
from collections.abc import Iterator
from statistics import median
from urllib.parse import urlencode

from playwright.sync_api import Browser

from benchmarks import Row
from benchmarks.player import COUNT_REDRAWS, slow_end, timed
from benchmarks.site_visitor import Host, Visitor, wait_for
from explainer.link import Link
from explainer.searches import trace_of
from explainer.site.budgets import SECONDS
from explainer.site.menus import is_playable
from games.catalogue import BUILT_IN

BUDGETS = {  # each takes a second or two
    "tic-tac-toe": 20_000,
    "connect-four": 10_000,
    "nim": 20_000,
    "hex": 3000,
    "othello": 1000,
    "go": 250,
    "chess": 100,
    "p-game": 10_000,
    "gridworld": 10_000,
    "pig": 2000,
}
SHARE = 0.4  # of uncompiled CPython's speed: about half, less the pieces and the pictures
PATIENCE = 1.5 * SECONDS
ADDRESS_HAS = "(parts) => parts.every((part) => location.search.includes(part))"


def speeds(visitor: Visitor) -> Iterator[Row]:
    for game, budget in BUDGETS.items():
        link = Link.read({"game": game, "iterations": budget, "seed": 2})  # not yet cached
        trace_of(link.changed(iterations=1))  # for the imports
        start = time.perf_counter()
        trace_of(link)
        python = time.perf_counter() - start
        site = visitor.open(f"?{urlencode(link.params())}")
        measured = f"{budget / site:,.0f}, {python / site:.2f}× of uncompiled CPython's"
        yield f"Iterations a second, {game}", measured, f"≥ {SHARE}×", python / site >= SHARE


def chosen(visitor: Visitor, game: str, on_play: bool) -> float:
    """The seconds from choosing a game in the menu until its search is over, or has moved."""
    page = visitor.page
    page.get_by_role("button", name="Game:").click()
    menu = page.locator("[data-field=game]:not([inert]) select")
    menu.wait_for()
    start = time.perf_counter()
    menu.select_option(game)
    page.wait_for_function(ADDRESS_HAS, arg=[f"game={game}", *["searched="] * on_play])
    if not on_play:
        visitor.wait()
    seconds = time.perf_counter() - start
    page.keyboard.press("Escape")
    return seconds


def first_searches(visitor: Visitor) -> Iterator[Row]:
    """Play has another seed, as some of its searches would be in the tab's cache."""
    for what, link, games in (
        ("First named position", "?game=pig", [*BUILT_IN]),
        (
            "First move on Play",
            "play/?game=pig&you=second&seed=1",
            [*filter(is_playable, BUILT_IN)],
        ),
    ):
        visitor.open(link)
        times = {game: chosen(visitor, game, link.startswith("play")) for game in games}
        measured = ", ".join(f"{game} {seconds:.1f}" for game, seconds in times.items())
        yield f"{what}, in seconds", measured, f"≤ {PATIENCE:g}", max(times.values()) <= PATIENCE


def stepping(visitor: Visitor) -> Row:
    visitor.open("?game=connect-four&iterations=500&at=50")
    at_rest = timed(visitor.page, "step", 30)
    visitor.begin("?game=othello&iterations=20000&at=10")
    wait_for(visitor.page, "[data-iteration='10']")
    times = timed(visitor.page, "step", 30)
    ratio = median(times) / median(at_rest)
    measured = (
        f"{ratio:.1f}× of {median(at_rest):.1f} ms (95th percentile {slow_end(times):.0f} ms)"
    )
    return "Median step while a search runs, against at rest", measured, "≤ 2×", ratio <= 2


def dragging(visitor: Visitor) -> Row:
    visitor.open("?game=connect-four&iterations=200&at=200")
    rate = visitor.player.evaluate(COUNT_REDRAWS, 3)
    return "Drag c at 200 iterations", f"{rate:.1f} redraws a second", "≥ 10", rate >= 10


def measure(browser: Browser, host: Host) -> Iterator[Row]:
    visitor = Visitor(browser, host)
    with visitor.page:
        visitor.page.emulate_media(reduced_motion="reduce")  # or Play waits for its animation
        yield from first_searches(visitor)
        yield from speeds(visitor)
        yield dragging(visitor)
        yield stepping(visitor)
