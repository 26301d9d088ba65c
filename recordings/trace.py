"""Someone's run as a trace, so that it steps, grows and exports as the engine's searches do."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from games.state import UNDECIDED
from mcts.runner.storage import Array, columns, from_columns
from mcts.trace.any_trace import AnyTrace
from mcts.trace.saved.columns import families
from mcts.tree import NEVER, NO_NODE, ROOT, Log, Tree, root_mover
from recordings.check import check
from recordings.check.perspective.readings import turns_of
from recordings.check.report import Report
from recordings.files import read_run
from recordings.places import Places
from recordings.positions import Positions, positions_of
from recordings.run import Run
from recordings.state import RecordedState, root_state


@dataclass(frozen=True, eq=False, repr=False)
class RecordedTrace(AnyTrace):
    """Its counts are those that the program held. Q is NaN where a node had none."""

    run: Run
    report: Report
    place: Array  # of each of the run's nodes
    counted: int  # the iterations that `nodes` has had

    unit = "iterations"

    @property
    def legend(self) -> str:
        return "Nodes show Q/N as the program held them, and edge widths show N. A bad one has !."

    def summary(self) -> dict[str, Any]:
        """The best move is the most visited. The program itself may choose another way."""
        tree = self.nodes
        moves = [
            {
                "move": self.state.name(tree.move[child]),
                "visits": tree.visits[child],
                "reward": tree.reward[child],
                "proven": None,
            }
            for child in tree.children(ROOT)
            if tree.born[child] != NEVER
        ]
        best = max(moves, key=lambda move: move["visits"] or 0, default={"move": None})
        return {
            "best_move": best["move"],
            "iterations": self.iterations,
            "proven": None,
            "moves": moves,
        }

    def after(self, grown: int, counted: int) -> Self:
        visits, reward = map(self.by_place, self.run.counts_after(min(counted, self.iterations)))
        born = np.array(self.nodes.born)
        born[born > grown] = NEVER
        arrays = columns(self.nodes) | {"born": born, "visits": visits, "reward": reward}
        return replace(self, nodes=from_columns(Tree, arrays), counted=counted)

    def by_place(self, of_nodes: Array, untried: object = 0) -> Array:
        column = np.full(len(self.nodes.parent), untried, of_nodes.dtype)
        column[self.place] = of_nodes
        return column

    def remarks(self) -> dict[str, list[str]]:
        """What the report says besides its findings, under headings."""
        report = self.report
        return {
            "Warnings": report.warnings,
            "About this recording": [note for note in self.run.notes if note != report.error],
            "How the program works": report.conventions.sentences,
            "What could not be checked": report.unchecked,
        }

    def without_findings(self) -> Self:
        """For a lesson that asks where the mistake is."""
        return replace(self, report=replace(self.report, findings=[], marks={}))

    @cached_property
    def marks(self) -> dict[int, str]:
        """What is wrong with each bad node, by its place."""
        return {
            int(self.place[node]): why
            for node, (since, why) in self.report.marks.items()
            if since <= self.counted
        }

    def node_text(self, node: int) -> str:
        total = self.nodes.reward[node]
        reward = "?" if np.isnan(total) else f"{total:z.2f}".rstrip("0").rstrip(".")
        return f"{reward}/{self.nodes.visits[node]}" + (" !" if node in self.marks else "")

    def is_chance(self, node: int) -> bool:
        return bool(self.nodes.is_chance[node])

    def node_facts(self, node: int) -> dict[str, object]:
        return {"problem": self.marks.get(node)}

    def own_columns(self) -> dict[str, Array]:
        return {}  # it is saved as the file that it came from

    def root_history(self, counted: Array) -> tuple[Array, Array]:
        """N and Q of each root move (columns) after each of the ascending `counted` (rows)."""
        children, updates = self.nodes.children(ROOT), self.run.updates
        rows = np.flatnonzero(self.run.parent[updates.node] == ROOT)
        latest = np.full((len(counted), len(children)), -1)
        cells = (
            np.searchsorted(counted, updates.iteration[rows]),
            self.place[updates.node[rows]] - 1,
        )
        latest[cells] = rows
        latest = np.maximum.accumulate(latest)
        visits, reward = (np.where(latest < 0, 0, column[latest]) for column in updates[2:])
        return visits, reward


def open_run(data: bytes | str) -> RecordedTrace:
    return trace_of_run(read_run(data))


def trace_of_run(run: Run) -> RecordedTrace:
    positions = positions_of(run)
    report = check(run, positions)
    positions = positions if report.fits_game else None  # no board is better than a wrong one
    places = Places(run, positions)
    log = log_of(run, places)
    game, notation = (positions.start, positions.notation) if positions else (None, None)
    state = root_state(game, notation, report.conventions.players, places.written)
    tree = tree_of(run, positions, places, state)
    return RecordedTrace(state, None, tree, log, run, report, places.of_node, run.iterations)


def tree_of(run: Run, positions: Positions | None, places: Places, state: RecordedState) -> Tree:
    node, parent = np.array(places.node), np.array(places.parent)

    def column(of_nodes: Array, untried: int = 0) -> Array:
        return np.where(node == NO_NODE, untried, of_nodes[node])

    turns = turns_of(run, positions)
    mover = column(turns.player % len(state.players))[parent]
    mover[ROOT] = root_mover(state)
    visits, reward = run.counts_after(run.iterations)
    arrays = {
        "parent": parent,
        "move": np.array(places.move),
        "mover": mover,
        "born": column(run.born, NEVER),
        "visits": column(visits),
        "reward": column(reward),
        "proof": np.full(len(node), UNDECIDED, "i1"),
        "is_chance": column(turns.is_chance),
    }
    arrays |= families(parent, arrays["born"])
    return from_columns(Tree, dict.fromkeys(Tree._fields, np.zeros(0)) | arrays)


def log_of(run: Run, places: Places) -> Log:
    iterations = np.arange(1, run.iterations + 1)
    child = run.last_nodes[1:]
    leaf = child.copy()
    while (is_new := run.born[leaf] == iterations).any():
        leaf[is_new] = run.parent[leaf[is_new]]
    rollouts = [run.rollouts.get(iteration, []) for iteration in iterations.tolist()]
    arrays = {
        "leaf": places.of_node[leaf],
        "child": places.of_node[child],
        "result": np.zeros(run.iterations),  # each node has a gain of its own
        "rollout_end": np.cumsum([len(moves) for moves in rollouts], dtype=int),
        "plies": np.array([2 * places.code(move) for moves in rollouts for move in moves], int),
    }
    return from_columns(Log, dict.fromkeys(Log._fields, np.zeros(0)) | arrays)
