"""The growing arrays behind a search."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from games.state import LONGEST_ROLLOUT, MOST_MOVES, MOVE_CODES, UNDECIDED, State
from games.support.dice import Dice
from mcts.plugins.formula import FORMULA_RULE
from mcts.selection import RULES
from mcts.settings import Settings
from mcts.tree import NO_NODE, ROOT, Log, Tree
from mcts.workspace import (
    ITERATIONS,
    NODES,
    NODES_NEEDED,
    PLIES,
    NoNetwork,
    NumericSettings,
    PolicyValueNetwork,
    Scratch,
    Search,
)

Array = NDArray[Any]
Columns = TypeVar("Columns", Tree, Log, Scratch)

TYPES = {
    **dict.fromkeys(("parent", "first_child", "born", "visits", "proven_at", "amaf_visits"), "i4"),
    **dict.fromkeys(("leaf", "child", "rollout_end"), "i4"),
    **dict.fromkeys(("move", "child_count", "untried_count"), "i2"),
    **dict.fromkeys(("mover", "proof", "is_chance"), "i1"),
    **dict.fromkeys(("step_reward", "probability", "squares"), "f8"),
    **dict.fromkeys(("reward", "amaf_reward", "prior", "result", "estimate"), "f8"),
    "plies": "u2",
}
STEP_COLUMNS = ("step_reward", "is_chance", "probability")  # they follow from the game's rules
OPTIONAL_COLUMNS = {"proven_at", "estimate", *STEP_COLUMNS}.union(
    *(rule.columns for rule in (*RULES.values(), FORMULA_RULE))
)
MOST_AHEAD = 250_000  # the most room to add on the guess that growth goes on at its rate so far
GROWTH = 1.15  # resizing is cheap, and spare room is memory


def columns(table: Tree | Log) -> dict[str, Array]:
    """A tree's or a log's columns as numpy arrays, without copying."""
    return {name: np.asarray(column) for name, column in table._asdict().items()}


def from_columns(kind: type[Columns], arrays: dict[str, Array], compiled: bool = False) -> Columns:
    """Python indexes a memoryview far faster than an array, and gets plain numbers from it."""
    return kind._make(arrays[name] if compiled else arrays[name].data for name in kind._fields)


def unused_columns(state: State, settings: Settings, has_network: bool) -> set[str]:
    """The optional columns that a search leaves empty."""
    needed = {"proven_at": settings.solver, "estimate": has_network}
    needed |= dict.fromkeys(settings.rule.columns, True)
    needed |= dict.fromkeys(STEP_COLUMNS, state.is_planning)
    return {name for name in OPTIONAL_COLUMNS if not needed.get(name)}


def scratch_arrays(*, counts_amaf: bool) -> dict[str, Array]:
    return {
        **{name: np.zeros(MOST_MOVES, "i4") for name in ("tied", "untried", "moves", "replies")},
        **{name: np.zeros(MOST_MOVES, "f8") for name in ("scores", "weights")},
        "rollout": np.zeros(LONGEST_ROLLOUT, "u2"),
        "first_played": np.zeros(MOVE_CODES if counts_amaf else 0, "i4"),
    }


class Storage:
    def __init__(
        self,
        state: State,
        settings: Settings,
        network: PolicyValueNetwork | None,
        start: Tree | None,
    ) -> None:
        self.network = network
        self.arrays = {name: np.zeros(0, dtype) for name, dtype in TYPES.items()}
        unused = unused_columns(state, settings, network is not None)
        self.groups = {
            NODES: [name for name in Tree._fields if name not in unused],
            ITERATIONS: [name for name in Log._fields if name not in {*unused, "plies"}],
            PLIES: ["plies"],
        }
        self.used = np.array([len(start.parent) if start else 1, 0, 0, 0])
        self.scratch = scratch_arrays(counts_amaf="amaf_visits" not in unused)
        self.make_room(0)
        self.arrays["parent"][ROOT], self.arrays["proof"][ROOT] = NO_NODE, UNDECIDED
        for name, column in columns(start).items() if start else ():
            if name in self.groups[NODES]:
                self.arrays[name][: len(column)] = column

    def make_room(self, iterations: int) -> None:
        """Make room for the next iterations. Earlier views of the arrays become invalid."""
        nodes, done, plies, _ = self.used.tolist()
        ahead = (iterations - done) / done if done else 0
        nodes += min(nodes * ahead, MOST_AHEAD) + 2 * NODES_NEEDED
        plies += min(plies * ahead, MOST_AHEAD) + 2 * LONGEST_ROLLOUT
        for group, size in ((NODES, nodes), (ITERATIONS, iterations), (PLIES, plies)):
            if size > len(self.arrays[self.groups[group][0]]):
                self.resize(group, int(size * GROWTH))

    def resize(self, group: int, size: int) -> None:
        for name in self.groups[group]:
            old = self.arrays[name]
            if size > 4 * len(old):  # a guess, and fresh pages cost nothing until used
                self.arrays[name] = np.zeros(size, old.dtype)
                self.arrays[name][: len(old)] = old
            else:
                old.resize(size, refcheck=False)  # in place: no second copy

    def search(self, settings: NumericSettings, dice: Dice, compiled: bool = False) -> Search:
        tree = from_columns(Tree, self.arrays, compiled)
        log = from_columns(Log, self.arrays, compiled)
        scratch = from_columns(Scratch, self.scratch, compiled)
        used: Any = self.used if compiled else self.used.data
        return Search(tree, log, settings, dice, self.network or NoNetwork(), used, scratch)

    def copy(self) -> tuple[Tree, Log]:
        """What is recorded so far, apart from the arrays that go on changing."""
        arrays = self.arrays | {
            name: self.arrays[name][: self.used[group]].copy()
            for group, names in self.groups.items()
            for name in names
        }
        return from_columns(Tree, arrays), from_columns(Log, arrays)

    def finish(self) -> tuple[Tree, Log]:
        for group in self.groups:
            self.resize(group, self.used[group])
        return from_columns(Tree, self.arrays), from_columns(Log, self.arrays)
