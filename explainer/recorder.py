"""Records your own Monte Carlo Tree Search for MCTS Explainer, which shows it and checks it.

    with Recorder(root, "run.jsonl", game="tic-tac-toe") as recorder:
        for _ in range(1000):
            ...  # select, expand, simulate, backpropagate
            recorder.step()

Then run `mcts-explainer check run.jsonl`, or open the file on the app's page Your MCTS.
This file needs only the standard library, so you can copy it next to your program.
"""

from __future__ import annotations

import json
import math
import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from numbers import Integral
from pathlib import Path
from typing import Any

__all__ = ["Recorder"]

VERSION = 1
MOST_NODES = 2_000_000
MOST_SEARCHED = 2000  # nodes in one step, when its changes do not begin at the root


class Known:
    """A node, and what the file says of it so far."""

    __slots__ = ("children", "counts", "id", "node")

    def __init__(self, node: Any, id: int) -> None:
        self.node, self.id = node, id
        self.counts: tuple[float | None, float | None] | None = None
        self.children: dict[Any, Known] = {}


class Recorder:
    """Writes what each iteration changed in the tree below `root`.

    `game`, `position` and `options` name a built-in game and where the search starts in it. They
    give you boards, and more checks. Without a game, `players=1` says that there is no opponent.
    `children`, `visits`, `reward` and `move` are functions of a node, for unusual attributes.
    """

    def __init__(
        self,
        root: Any,
        file: str | os.PathLike[str],
        *,
        game: str | None = None,
        position: str = "",
        options: Mapping[str, object] | None = None,
        players: int | None = None,
        children: Reader | None = None,
        visits: Reader | None = None,
        reward: Reader | None = None,
        move: Reader | None = None,
    ) -> None:
        taken, self._read = {}, {}
        for role, given in (("children", children), ("visits", visits), ("reward", reward)):
            if (found := reader_of(root, role, given)) is None:
                raise ValueError(not_found(root, role))
            taken[role], self._read[role] = found
        if not isinstance(game or "", str) or not isinstance(position, str):
            raise ValueError('game and position are text, as in game="tic-tac-toe", position="b2".')
        self._move, self._root = move, Known(root, 0)
        self._known = {identity(root): self._root}
        self._iteration = 0
        header = {"game": game, "position": position, "options": options, "players": players}
        header = {"format": "mcts-recording", "version": VERSION, **header}
        start = self._changes(everywhere=True)
        # Each line goes to the disk at once, so a crash loses nothing.
        self._file = Path(file).open("w", buffering=1, encoding="utf-8")  # noqa: SIM115
        self._write({**header, "taken": taken, "attributes": attributes_of(root)})
        self._write(start)

    def step(self, rollout: Iterable[Any] | None = None) -> None:
        """Call this after each iteration. With the rollout's moves, those are shown too."""
        self._iteration += 1
        moves = None if rollout is None else [plain(move) for move in rollout]
        self._write({**self._changes(), "rollout": moves})

    def close(self) -> None:
        """Without any step, the file holds the tree as it is now."""
        if not self._iteration and not self._file.closed:
            self._write(self._changes(everywhere=True))
        self._file.close()

    def __enter__(self) -> Recorder:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _write(self, line: dict[str, Any]) -> None:
        given = {name: value for name, value in line.items() if value not in (None, "")}
        self._file.write(json.dumps(given, separators=(",", ":"), default=str) + "\n")

    def _changes(self, everywhere: bool = False) -> dict[str, Any]:
        """Follows the changed counts down from the root, so it looks only along the path.

        A faulty backpropagation may leave the top unchanged. Then it searches the rest a little.
        """
        added: list[list[Any]] = []
        counts: list[list[Any]] = []
        root_changed = self._note_counts(self._root, counts)
        changed, unchanged, looked = [self._root], list[Known](), set[int]()
        while changed or (unchanged and not added and len(looked) < MOST_SEARCHED):
            known = (changed or unchanged).pop()
            if known.id in looked:  # a shared node, or a cycle
                continue
            looked.add(known.id)
            for child in self._children(known, added):
                is_changed = self._note_counts(child, counts)
                (changed if is_changed or everywhere else unchanged).append(child)
            is_whole = len(counts) > 1 and (root_changed or not known.children)
            if is_whole and not changed:
                break
        return {"iteration": self._iteration, "added": added or None, "counts": counts or None}

    def _note_counts(self, known: Known, counts: list[list[Any]]) -> bool:
        now = number(self._read["visits"], known.node), number(self._read["reward"], known.node)
        if now == known.counts:
            return False
        known.counts = now
        counts.append([known.id, *(int(x) if x is not None and x % 1 == 0 else x for x in now)])
        return True

    def _children(self, parent: Known, added: list[list[Any]]) -> Iterable[Known]:
        before, parent.children = parent.children, {}
        for key, node in keyed(self._read["children"](parent.node)):
            place = identity(node)
            while place in parent.children:  # the same object again
                place = (place, len(parent.children))
            parent.children[place] = before.get(place) or self._add(node, parent, key, added)
        return parent.children.values()

    def _add(self, node: Any, parent: Known, key: Any, added: list[list[Any]]) -> Known:
        if len(added) == MOST_NODES:
            raise ValueError(f"The tree has over {MOST_NODES:,} nodes. Does it ever end?")
        if self._move is None:  # a root has no move to learn the name from
            _, self._move = reader_of(node, "move", None) or ("", lambda _: None)
        move = self._move(node)
        known = self._known.setdefault(identity(node), Known(node, len(self._known)))
        added.append([known.id, parent.id, plain(key if move is None else move)])
        return known


# Finding the attributes of a node

Reader = Callable[[Any], Any]

# The likeliest first. Letter case and underscores make no difference.
USUAL_NAMES = {
    "children": "children child_nodes kids childs successors subnodes",
    "visits": "visits visit_count num_visits n_visits number_of_visits explore_count "
    "times_visited total_visits n plays simulations playouts rollouts games trials count",
    "reward": "total_reward total_value value_sum reward_sum total_score wins win_count num_wins "
    "n_wins win_score w q q_value value reward rewards score total utility u t v "
    "mean mean_value mean_reward average average_value avg_value avg_reward win_rate",
    "move": "move action last_move last_action parent_move parent_action action_taken name label",
    "draws": "draws ties draw_count num_draws n_draws",
    "losses": "losses loss_count num_losses n_losses",
}


def attributes_of(node: Any) -> list[str]:
    names = node if isinstance(node, Mapping) else dir(node)
    return [name for name in names if isinstance(name, str) and not name.startswith("__")]


def read(node: Any, name: str) -> Any:
    value = node.get(name) if isinstance(node, Mapping) else getattr(node, name, None)
    return value() if callable(value) else value


def number(reader: Reader, node: Any) -> float | None:
    """None where there is none: the mean of an unvisited node may well raise an error."""
    try:
        value = float(reader(node))
    except Exception:
        return None
    return value if math.isfinite(value) else None


def usual_name(node: Any, role: str) -> str | None:
    own = {name.replace("_", "").lower(): name for name in attributes_of(node)}
    for usual in USUAL_NAMES[role].replace("_", "").split():
        if usual in own and fits(node, own[usual], role):
            return own[usual]
    return None


def fits(node: Any, name: str, role: str) -> bool:
    if role == "move":  # a method of that name would play one
        return not callable(getattr(node, name, None))
    try:
        value = read(node, name)
    except Exception as error:
        return not isinstance(error, TypeError)  # a method that wants arguments
    return value is None or hasattr(value, "__iter__" if role == "children" else "__float__")


def reader_of(node: Any, role: str, given: Reader | None) -> tuple[str, Reader] | None:
    """Where nodes like this one keep something, in words and as a function."""
    if given is not None:
        return "your function", given
    if (name := usual_name(node, role)) is None:
        return None
    if role == "reward" and "wins" in name.lower():
        if losses := usual_name(node, "losses"):
            return f"{name} − {losses}", lambda each: read(each, name) - read(each, losses)
        if draws := usual_name(node, "draws"):
            return f"{name} + {draws}/2", lambda each: read(each, name) + read(each, draws) / 2
    return name, lambda each: read(each, name)


def not_found(node: Any, role: str) -> str:
    return (
        f"The root has no usual name for its {role}. Say where to look, as in "
        f"{role}=lambda node: node.my_{role}. It has: {', '.join(attributes_of(node)[:30])}."
    )


def keyed(children: Any) -> list[tuple[Any, Any]]:
    """Each child with the move that its place names: a dict's key, or its index beside gaps."""
    if isinstance(children, Mapping):
        return [(key, child) for key, child in children.items() if child is not None]
    places = [] if children is None else list(children)
    found = [(index, child) for index, child in enumerate(places) if child is not None]
    return found if len(found) < len(places) else [(None, child) for child in places]


def identity(node: Any) -> Any:
    """A number, a text or a tuple is the same node wherever it turns up."""
    if isinstance(node, (Integral, str, tuple)):
        with suppress(TypeError):  # a tuple that holds a list
            return hash(node), node
    return id(node)


def plain(move: Any) -> Any:
    """A move as JSON holds it: a whole number, a list of them, or text."""
    if isinstance(move, Integral):
        return int(move)
    if isinstance(move, (tuple, list)) and all(isinstance(part, Integral) for part in move):
        return [int(part) for part in move]
    return None if move is None else str(move)
