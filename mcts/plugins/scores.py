"""The record of a formula's terms. No replay can work them out, so a trace carries them."""

from array import array
from typing import NamedTuple

import numpy as np

from mcts.runner import limits
from mcts.runner.storage import Array


class Scores(NamedTuple):
    """Each choice that the formula made, in order, and each child that it scored for them."""

    names: tuple[str, ...]  # of the terms
    takes_c: bool
    full_at: int  # the first iteration whose terms found no room under the limit, or 0
    # One entry for each choice
    iteration: Array
    parent: Array
    visits: Array  # the parent's N at the time
    end: Array  # of its children in `child`
    # One for each child. Unvisited and proven children are not scored, and have none.
    child: Array
    terms: Array  # as many for each child as there are names

    def columns(self) -> dict[str, Array]:
        """Under their names in a saved search."""
        return {f"score_{name}": getattr(self, name) for name in COLUMNS}


COLUMNS = dict.fromkeys(("iteration", "parent", "visits", "end", "child"), "i") | {"terms": "d"}


class ScoreLog:
    def __init__(self) -> None:
        self.columns = {name: array(kind) for name, kind in COLUMNS.items()}
        self.full_at = 0

    def add(self, iteration: int, parent: int, visits: int, terms: dict[int, list[float]]) -> None:
        columns, numbers = self.columns, [term for own in terms.values() for term in own]
        if self.full_at or len(columns["terms"]) + len(numbers) > limits.TERMS:
            self.full_at = self.full_at or iteration
            return
        columns["child"].extend(terms)
        columns["terms"].extend(numbers)  # type: ignore[arg-type]
        choice = {"iteration": iteration, "parent": parent, "visits": visits}
        for name, value in (choice | {"end": len(columns["child"])}).items():
            columns[name].append(value)

    def copy(self, names: tuple[str, ...], takes_c: bool) -> Scores:
        arrays = (np.array(column) for column in self.columns.values())
        return Scores(names, takes_c, self.full_at, *arrays)
