"""What the commands do alike on a terminal: tables, the progress of long work, and Ctrl-C."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Event, Thread
from time import monotonic

from explainer.interrupt import interrupted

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


@contextmanager
def exit_at_interrupt() -> Iterator[None]:
    """For work that leaves nothing to tidy up.

    Libraries that are being imported, and the JavaScript engine, would turn a KeyboardInterrupt
    into a traceback of their own.
    """
    usual = signal.signal(signal.SIGINT, lambda *_: os._exit(interrupted()))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
