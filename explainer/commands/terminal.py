"""What the commands print alike: tables, and the progress of long work."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Event, Thread
from time import monotonic

REDRAW = 0.5  # seconds, so short work shows nothing


def table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.rjust, row, widths)).rstrip() for row in rows)


@dataclass
class Progress:
    work: str
    share: float = 0  # that is done, where the work can tell

    def report(self, share: float) -> None:
        self.share = share

    def draw_until(self, over: Event) -> None:
        began, width = monotonic(), 0
        while not over.wait(REDRAW):
            done = f"{min(self.share, 1):.0%}, " if self.share else ""
            line = f"{self.work}: {done}{monotonic() - began:.0f} s"
            width = max(width, len(line))
            print(f"\r{line:{width}}", end="", file=sys.stderr, flush=True)
        if width:
            print(f"\r{'':{width}}", end="\r", file=sys.stderr, flush=True)


@contextmanager
def progress(work: str) -> Iterator[Progress]:
    """Meanwhile, one line on standard error says how far it is, if that is a terminal."""
    line, over = Progress(work), Event()
    drawing = Thread(target=line.draw_until, args=(over,), daemon=True)
    if sys.stderr.isatty():
        drawing.start()
    try:
        yield line
    finally:
        over.set()
        if drawing.is_alive():
            drawing.join()
