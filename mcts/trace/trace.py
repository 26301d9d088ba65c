"""The record of a search: the final tree and a log, from which any moment is rebuilt."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from games.state import State
from games.support.validation import Choice, InputError, Whole, quote
from mcts.final_move import final_child
from mcts.plugins.scores import Scores
from mcts.runner.numeric_settings import numeric_settings
from mcts.runner.storage import STEP_COLUMNS, Array, columns
from mcts.settings import Settings
from mcts.trace.any_trace import AnyTrace
from mcts.trace.events import PHASES, Backpropagation, Event, Expansion, Selection, Simulation
from mcts.trace.node import Node, verdict
from mcts.trace.replay import tree_after
from mcts.tree import ROOT, Tree
from mcts.variants.returns import return_from
from mcts.workspace import NumericSettings


@dataclass(frozen=True, eq=False, repr=False)
class Trace(AnyTrace):
    """Public: `state`, `settings`, `iterations`, `summary`, `events`, `event`, `tree`, `cursor`."""

    settings: Settings
    start: Tree  # before the first iteration
    has_network: bool = False
    scores: Scores | None = None  # of a user's own formula

    unit = "iterations"

    @property
    def legend(self) -> str:
        is_alone = self.state.has_one_player
        whose = ", where Q adds up returns" if is_alone else " for the player who moved into them"
        chance = (
            " Chance moves at the hexagons, whose edges show probabilities."
            if self.state.has_chance
            else ""
        )
        return f"Nodes show Q/N{whose}, and edge widths show N.{chance}"

    def summary(self) -> dict[str, Any]:
        tree, state = self.nodes, self.state
        children = tree.children(ROOT)
        best = final_child(tree, self.settings) if children and not state.is_chance() else None
        return {
            "best_move": state.name(tree.move[best]) if best else None,
            "iterations": self.iterations,
            "proven": None if state.has_one_player else verdict(tree.proof[ROOT], state.player),
            "moves": [
                {
                    "move": state.name(tree.move[child]),
                    "visits": tree.visits[child],
                    "reward": tree.reward[child],
                    "proven": verdict(tree.proof[child], state.player),
                }
                for child in children
            ],
        }

    def events(self) -> Iterator[Event]:
        """Four events for each iteration, made on demand."""
        for iteration in range(1, self.iterations + 1):
            yield from self.events_of(iteration)

    def event(self, iteration: int, phase: str) -> Event:
        iteration = Whole(1, self.iterations).read("iteration", iteration)
        return self.events_of(iteration)[PHASES.index(Choice(PHASES).read("phase", phase))]

    def tree(self, after: Event | None = None) -> Node:
        """The root as it stood after an event; by default, at the end of the search."""
        if after is None:
            return self.root(self.iterations, self.iterations)
        if not isinstance(after, Event) or not 1 <= after.iteration <= self.iterations:
            raise InputError(f"{quote(after)} is not an event of this trace: see trace.event().")
        grown = after.iteration - isinstance(after, Selection)
        counted = after.iteration - (not isinstance(after, Backpropagation))
        return self.root(grown, counted, after.iteration)

    def cursor(self) -> "Cursor":
        return Cursor(self)

    def root(self, grown: int, counted: int, iteration: int = 1) -> Node:
        """With the settings of the later of `grown` and `iteration`."""
        tree, numeric = (
            tree_after(self, grown, counted),
            self.numeric_settings(max(grown, iteration)),
        )
        return Node(tree, numeric, ROOT, self.state, _formula=self.settings.formula)

    def numeric_settings(self, iteration: int) -> NumericSettings:
        return numeric_settings(self.settings.at(iteration), self.state, self.has_network)

    def after(self, grown: int, counted: int) -> Self:
        return replace(self, nodes=tree_after(self, grown, counted))

    def node_text(self, node: int) -> str:
        tree = self.nodes
        total = tree.reward[node]
        reward = f"{total:z.2f}".rstrip("0").rstrip(".")
        if self.state.has_one_player and 0 < abs(total) < 1:  # returns can be on any scale
            reward = f"{total:.3g}"
        proof = verdict(tree.proof[node], tree.mover[node]) if node != ROOT else None
        return f"{reward}/{tree.visits[node]}" + (f" {proof}" if proof else "")

    def node_facts(self, node: int) -> dict[str, object]:
        tree, names = self.nodes, self.settings.rule.columns
        names += STEP_COLUMNS if self.state.is_planning else ()
        proven = None if self.state.has_one_player else verdict(tree.proof[node], tree.mover[node])
        return {"proven": proven, **{name: getattr(tree, name)[node] for name in names}}

    def own_columns(self) -> dict[str, Array]:
        start = {f"start_{name}": column for name, column in columns(self.start).items()}
        return start | (self.scores.columns() if self.scores else {})

    def events_of(self, iteration: int) -> tuple[Event, ...]:
        tree, row, numeric = self.nodes, iteration - 1, self.numeric_settings(iteration)
        leaf, result = self.log.leaf[row], self.log.result[row]
        nodes = tree.path_to(self.log.child[row])
        depth = nodes.index(leaf)
        to_leaf, at_leaf = named_line(self.state, (tree.move[n] for n in nodes[1 : depth + 1]))
        step, at_child = named_line(at_leaf, (tree.move[n] for n in nodes[depth + 1 :]))
        added = [tree.move[child] for child in tree.children(leaf) if tree.born[child] == iteration]
        moves, _ = named_line(at_child, self.rollout(iteration))
        rewards, passed_up = [], result
        for node in reversed(nodes):
            if numeric.one_player:
                passed_up = return_from(tree, numeric, node, passed_up)
            rewards.append(numeric.reward_for(tree.mover[node], passed_up))
        return (
            Selection(iteration, to_leaf),
            Expansion(iteration, tuple(map(at_leaf.name, added)), to_leaf + step),
            Simulation(iteration, moves, numeric.reward_for(self.state.player, result)),
            Backpropagation(iteration, to_leaf + step, tuple(reversed(rewards))),
        )


def monte_carlo(trace: AnyTrace, refusal: str) -> Trace:
    """The trace, for a use that only a Monte Carlo search has. Any other gets the refusal."""
    if not isinstance(trace, Trace):
        raise InputError(refusal)
    return trace


def named_line(state: State, moves: Iterable[int]) -> tuple[tuple[str, ...], State]:
    names = []
    for move in moves:
        names.append(state.name(move))
        state = state.play(move)
    return tuple(names), state


class Cursor:
    """Steps through a trace's events. It starts before the first."""

    def __init__(self, trace: Trace) -> None:
        self._trace, self._passed = trace, 0

    @property
    def event(self) -> Event | None:
        row, phase = divmod(self._passed - 1, len(PHASES))
        return self._trace.events_of(row + 1)[phase] if self._passed else None

    @property
    def tree(self) -> Node:
        event = self.event
        return self._trace.tree(event) if event else self._trace.root(0, 0)

    def forward(self) -> Event | None:
        """Move to the next event and return it. At the end, stay and return None."""
        if self._passed == len(PHASES) * self._trace.iterations:
            return None
        self._passed += 1
        return self.event

    def back(self) -> Event | None:
        """Undo the current event and return the one before it, if any."""
        self._passed = max(self._passed - 1, 0)
        return self.event
