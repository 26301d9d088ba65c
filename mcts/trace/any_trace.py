"""What every kind of trace offers, so that no picture or export need ask which kind it has."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, fields
from typing import Any, ClassVar

from games.state import State
from mcts.runner.storage import Array, columns, from_columns
from mcts.tree import Log, Tree


@dataclass(frozen=True, eq=False, repr=False)
class AnyTrace(ABC):
    state: State
    settings: Any
    nodes: Tree
    log: Log

    unit: ClassVar[str]  # what its iterations are called

    @property
    def legend(self) -> str:
        """What explains a figure of `node_text`s."""
        return ""

    @property
    def iterations(self) -> int:
        """How many were run: fewer than the budget if the search came to an end by itself."""
        return len(self.log.leaf)

    def rollout(self, iteration: int) -> list[int]:
        """The moves of an iteration's rollout."""
        ends = self.log.rollout_end
        start = ends[iteration - 2] if iteration > 1 else 0
        return [self.log.plies[i] // 2 for i in range(start, ends[iteration - 1])]

    @abstractmethod
    def summary(self) -> dict[str, Any]:
        """The recommended move and every legal move, as the side to move sees them."""

    @abstractmethod
    def after(self, grown: int, counted: int) -> "AnyTrace":
        """With the tree as it stood when `grown` iterations had added to it and `counted` ended."""

    @abstractmethod
    def node_text(self, node: int) -> str:
        """What a figure writes under the node's move."""

    def is_chance(self, node: int) -> bool:
        return self.state.has_chance and bool(self.nodes.is_chance[node])

    def edge_text(self, node: int) -> str:
        """What a figure writes on the edge into the node."""
        if not len(self.nodes.probability):  # only planning has these columns
            return ""
        numbers = {"p": self.nodes.probability[node], "r": self.nodes.step_reward[node]}
        return ", ".join(f"{name} = {value:.3g}" for name, value in numbers.items() if value)

    @abstractmethod
    def node_facts(self, node: int) -> dict[str, object]:
        """What a table of nodes says of the node, beside its counts."""

    @abstractmethod
    def own_columns(self) -> dict[str, Array]:
        """What a saved search must keep, beside `nodes` and `log`."""

    def __reduce__(self) -> tuple[Any, ...]:
        """Columns are memoryviews, which cannot be pickled, so they travel as arrays."""
        values, tables = {}, {}
        for field in fields(self):
            value = getattr(self, field.name)
            if isinstance(value, Tree | Log):
                tables[field.name] = type(value), columns(value)
            else:
                values[field.name] = value
        return unpickled, (type(self), values, tables)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self.iterations:,} {self.unit}>"


def unpickled(kind: type[AnyTrace], values: dict[str, Any], tables: dict[str, Any]) -> AnyTrace:
    return kind(**values, **{name: from_columns(*table) for name, table in tables.items()})
