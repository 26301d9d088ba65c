"""First pictures come first: while people arrive, the server's other work gives way.

Python runs one thread at a time, so one student's charts would delay the next one's picture.
"""

from time import monotonic, sleep

from mcts.runner import compiler

OPENING = 0.2  # seconds of the server's work, up to one visitor's first picture


class Arrivals:
    busy_until = float("-inf")

    def note(self, seconds: float = 0) -> None:
        """A first picture needs that much more work."""
        self.busy_until = max(self.busy_until, monotonic()) + seconds

    def give_way(self, quiet: float, longest: float) -> None:
        """Wait until no first picture has needed the server for `quiet` seconds."""
        deadline = monotonic() + longest
        while (left := min(self.busy_until + quiet, deadline) - monotonic()) > 0:
            sleep(left)


arrivals = Arrivals()


def before_compiling() -> None:
    sleep(1)  # for the page that asked to be drawn, even if it is not new
    arrivals.give_way(quiet=1, longest=10)


compiler.head_start = before_compiling
