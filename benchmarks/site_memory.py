"""The memory of one tab of the site, in the worst cases that its limits allow.

All cases share the tab, so each begins with whatever the earlier ones have left behind.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import psutil
from playwright.sync_api import Browser

from benchmarks import Row
from benchmarks.site_visitor import Host, Visitor, wait_for
from games.custom.outline.lines import MOST_NODES
from mcts.runner.limits import TAB

MOST = 400  # MB
ENDLESS = f"iterations={TAB.iterations}"
# RAVE and the solver keep most for each node.
HEX = "game=hex&size=11&selection=rave&solver=true&expansion=all"
NODES = f"{HEX}&cutoff=0"
JUST_UNDER = f"iterations={TAB.nodes // 122}"  # an iteration adds at most 121 nodes
PLIES = f"game=hex&size=11&c=100&iterations={TAB.plies // 110}"


def renderer(browser: Browser) -> psutil.Process:
    """The tab's, in which its worker runs too. The others are spare, or the browser's own."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = (psutil.Process(each["id"]) for each in found if each["type"] == "renderer")
    return max(renderers, key=lambda process: process.memory_info().rss)


def megabytes(process: psutil.Process) -> float:
    return float(process.memory_full_info().pss / 1e6)


def peak_during(case: Callable[[], object], process: psutil.Process) -> float:
    over = Event()

    def watch() -> float:
        peak = 0.0
        while not over.wait(0.1):
            peak = max(peak, megabytes(process))
        return max(peak, megabytes(process))

    with ThreadPoolExecutor(1) as pool:
        peak = pool.submit(watch)
        try:
            case()
        finally:
            over.set()
    return peak.result()


def cases(visitor: Visitor, host: Host) -> dict[str, Callable[[], object]]:
    page, file = visitor.page, host.folder / "search.mcts"

    def search(*links: str, on: str = "") -> None:
        """To the whole tree at the end, which is the largest picture."""
        for link in links:
            visitor.open(f"{on}?{link}")
            page.keyboard.press("End")
            visitor.wait()

    def how_sure() -> None:
        search(f"{NODES}&{JUST_UNDER}&seed=20")
        page.get_by_role("button", name="How sure is it?").click()
        wait_for(page, "[data-run^='3 ']")  # by when the cache is full

    def truth(*links: str) -> None:
        for link in links:
            visitor.open(f"?{link}&iterations=100&truth=true")
            page.locator("[data-name=truth]", has_text="Not solved").wait_for()

    def save(link: str) -> None:
        search(link)
        page.get_by_role("button", name="Save").click()
        with page.expect_download() as download:
            page.get_by_role("button", name="Saved search", exact=True).click()
        download.value.save_as(file)

    def save_and_open(link: str) -> None:
        save(link)
        page.get_by_role("button", name="Save").click()
        page.get_by_label("Open a saved search").set_input_files(file)
        page.get_by_label("Open a saved search").wait_for(state="hidden")
        visitor.wait()

    leaves = "%0A".join(f"++n{i}+1/2" for i in range(MOST_NODES - 1))
    return {
        "a typed tree of the most nodes": lambda: search(f"game=tree&position=root%0A{leaves}"),
        "the most iterations": lambda: search(f"game=tic-tac-toe&{ENDLESS}"),
        "the most nodes, saved and opened": lambda: save_and_open(f"{NODES}&{JUST_UNDER}"),
        "ten searches of the most nodes": lambda: search(
            *(f"{NODES}&{ENDLESS}&seed={seed}" for seed in range(30, 40))
        ),
        "Compare with two more": lambda: search(f"{NODES}&{ENDLESS}&b.seed=21", on="compare/"),
        "How sure is it?": how_sure,
        "the most rollout moves, saved": lambda: save(PLIES),
        "ground truth that is out of reach": lambda: truth("game=connect-four", "game=pig"),
    }


def measure(browser: Browser, host: Host) -> Iterator[Row]:
    visitor = Visitor(browser, host)
    with visitor.page:
        visitor.page.wait_for_timeout(3000)
        process = renderer(browser)
        for what, case in ({"at rest": visitor.wait} | cases(visitor, host)).items():
            peak = peak_during(case, process)
            measured = f"{peak:.0f} MB. {visitor.alert}".strip(". ")
            yield f"The tab's peak: {what}", measured, f"< {MOST} MB", peak < MOST
