"""The search for a reply on the Play page. It has a thread, so that the page goes on answering."""

from concurrent.futures import Future
from threading import Thread
from time import monotonic

from explainer.link import Link
from explainer.server.cache import cached_trace
from mcts.trace.any_trace import AnyTrace

PATIENCE = 10.0  # seconds that a search goes on after its page last asked for it


class UnwantedError(Exception):
    """Ends a search that no page waits for."""


class Reply:
    def __init__(self, link: Link) -> None:
        self.link, self.began = link, monotonic()
        self.wanted_until = self.began + PATIENCE
        self.trace: Future[AnyTrace] = Future()
        Thread(target=self.search, daemon=True).start()

    def search(self) -> None:
        try:
            self.trace.set_result(cached_trace(self.link, self.check_wanted))
        except Exception as error:
            self.trace.set_exception(error)

    def check_wanted(self) -> None:
        if monotonic() > self.wanted_until:
            raise UnwantedError

    def stop(self) -> None:
        self.wanted_until = 0

    def wait(self, seconds: float) -> AnyTrace | None:
        """The finished search, or None if it takes longer. Raises whatever the search raised."""
        self.wanted_until = monotonic() + PATIENCE
        try:
            return self.trace.result(seconds)
        except TimeoutError:
            return None
