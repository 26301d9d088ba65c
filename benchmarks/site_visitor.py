"""A plain file host that notes what it sends, and one tab of the site that it serves."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page

from benchmarks.servers import new_page

READY = "[data-testid=engine][data-state=ready]"
GO_TO = """(address) => {
  history.pushState(null, "", address);
  dispatchEvent(new Event("popstate"));
}"""


class Host(NamedTuple):
    folder: Path  # with the site in its folder `site`
    address: str
    sent: list[Path]


@contextmanager
def file_host(folder: Path) -> Iterator[Host]:
    sent: list[Path] = []

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *connection: Any) -> None:
            super().__init__(*connection, directory=folder)

        def copyfile(self, source: Any, output: Any) -> None:
            sent.append(Path(source.name))
            super().copyfile(source, output)

        def log_message(self, *_: object) -> None:
            """It would bury the table."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *_: None  # type: ignore[method-assign]  # a tab was closed
        Thread(target=server.serve_forever).start()
        try:
            yield Host(folder, f"http://127.0.0.1:{server.server_port}", sent)
        finally:
            server.shutdown()


def wait_for(page: Page, selector: str) -> None:
    """It looks in every frame, where Playwright's own wait looks ever more rarely."""
    page.wait_for_function("(selector) => !!document.querySelector(selector)", arg=selector)


class Visitor:
    """Has a new tab, in which the engine is ready."""

    def __init__(self, browser: Browser, host: Host) -> None:
        self.page, self.site = new_page(browser), f"{host.address}/site/"
        self.player = self.page.get_by_test_id("player")
        self.page.goto(self.site)
        wait_for(self.page, READY)

    def begin(self, link: str) -> None:
        """As Back and Forward do, so that the engine runs on."""
        self.page.evaluate(GO_TO, self.site + link)

    def wait(self) -> None:
        wait_for(self.page, "[data-busy=false]")

    def open(self, link: str) -> float:
        """The seconds until its whole search is on screen."""
        start = time.perf_counter()
        self.begin(link)
        self.wait()
        return time.perf_counter() - start

    @property
    def alert(self) -> str:
        return "".join(self.player.get_by_role("alert").all_inner_texts())
