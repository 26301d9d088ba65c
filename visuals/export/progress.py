"""How a long export says how far it is."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Report = Callable[[float], None]  # is told the share of the work that is done


def silent(_: float) -> None:
    pass


def part(report: Report, start: float, end: float) -> Report:
    """For a part of the work, which lies between these shares of it."""
    return lambda share: report(start + share * (end - start))


def reported(items: Sequence[Item], report: Report) -> Iterator[Item]:
    for done, item in enumerate(items, 1):
        yield item
        report(done / len(items))
