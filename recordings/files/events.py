"""Our own engine's events, four lines an iteration, as `export --jsonl` writes them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from games.support.validation import InputError, refusal, require_version
from mcts.trace.events import PHASES
from mcts.tree import ROOT
from recordings.files.builder import LARGEST_REWARD, Builder
from recordings.files.objects import Line
from recordings.run import Header

VERSION = 1


class Events:
    """Events name a node by the moves that lead to it, and give what it gains."""

    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self.children: dict[tuple[int, str], int] = {}
        self.counts: dict[int, tuple[int, float]] = defaultdict(lambda: (0, 0.0))
        self.began_with_tree = False

    def child(self, parent: int, move: str) -> int:
        if (parent, move) not in self.children:
            self.children[parent, move] = self.builder.add(parent, move)
        return self.children[parent, move]

    def path(self, moves: list[str]) -> list[int]:
        nodes = [ROOT]
        for move in moves:
            nodes.append(self.child(nodes[-1], move))
        return nodes

    def add_iteration(self, *events: Line) -> None:
        selection, expansion, simulation, backpropagation = events
        builder, known = self.builder, len(self.builder.born)
        builder.next_iteration()
        leaf = self.path(listed(selection, "path"))[-1]
        for node in range(known, len(builder.born)):  # selection passed them, so they were there
            builder.born[node], self.began_with_tree = 0, True
        for move in listed(expansion, "added"):
            self.child(leaf, move)
        builder.add_rollout(listed(simulation, "moves"))
        path = self.path(listed(backpropagation, "path"))
        gains = listed(backpropagation, "rewards", (int, float))
        if len(gains) != len(path):
            raise InputError("rewards must have one number for the root and one for each move.")
        if not all(abs(gain) < LARGEST_REWARD for gain in gains):
            raise InputError(f"rewards must be numbers below {LARGEST_REWARD:g}.")
        for node, gain in zip(path, gains, strict=True):
            visits, reward = self.counts[node]
            self.counts[node] = visits + 1, reward + gain
            builder.update(node, visits + 1, reward + gain)


def read_events(lines: Iterable[Line], builder: Builder) -> Header:
    events, held = Events(builder), list[Line]()
    for line in lines:
        if line.get("version") != VERSION:
            require_version("This is a file of events", line.get("version"), VERSION)
        for name, due in (("iteration", builder.iteration + 1), ("phase", PHASES[len(held)])):
            if line.get(name) != due:
                raise refusal(name, line.get(name), f"{due}, the next one")
        held.append(line)
        if len(held) == len(PHASES):
            events.add_iteration(*held)
            held.clear()
    if held:
        builder.notes.append(f"Iteration {builder.iteration + 1:,} is incomplete, and left out.")
    if events.began_with_tree:
        builder.notes.append(
            "The search began with more than its root. Events do not hold that start, "
            "so each node shows only what it gained."
        )
    return Header(values="totals", is_events=True)


def listed(event: Line, name: str, kinds: tuple[type, ...] = (str,)) -> list[Any]:
    items = event.get(name)
    if not isinstance(items, list) or not all(type(item) in kinds for item in items):
        wanted = "a list of moves as text" if kinds == (str,) else "a list of numbers"
        raise refusal(f"The {event['phase']}'s {name}", items, wanted)
    return items
