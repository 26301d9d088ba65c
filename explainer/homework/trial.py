"""Trying one function inside searches whose other functions are right."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from typing import Any

from explainer.homework.pictures import value_text
from explainer.homework.position import Position
from explainer.homework.program import Printed
from explainer.homework.right import Function
from explainer.homework.snapshot import Node, Snapshot, difference, fields_when_new
from explainer.homework.verdict import Mistake
from games import position
from games.state import State
from games.support.dice import seeded
from mcts import textbook

ITERATIONS = 60
# The smallest first. Between them, either player moves first, wins, and meets a finished game.
STARTS = (
    position("tic-tac-toe", "XOXOOX.X."),
    position("tic-tac-toe", "XXXOO...."),
    position("tic-tac-toe", "XO.XO.OX."),
    position("nim", piles=(7,), max_take=2),
    position("tic-tac-toe", "X...O...X"),
    position("connect-four", "44455"),
)
ONE_LINE = position("nim", piles=(30,), max_take=1)  # its tree is 30 levels deep


@dataclass
class Trial:
    function: Function  # the student's
    right: Mapping[str, Function]  # all five, by name
    node_class: Any
    c: float
    printed: Printed
    # The case in hand. Its tree is drawn only if it fails.
    position: State | None = None
    tree: Callable[[], str] = field(default=str)

    def call(self, *arguments: object) -> Any:
        self.printed.clear()
        return self.function(*arguments)

    def root(self, state: State) -> Node:
        """Of the student's class, to which they may have added."""
        sample = self.new_node(Position(state))
        for move in state.moves()[:1]:
            self.new_node(sample.state.play(move), sample, state.name(move))
        return self.new_node(Position(state))

    def new_node(self, *arguments: Any) -> Node:
        try:
            node = self.node_class(*arguments)
            wrong = difference(fields_when_new(node, *arguments))
        except (AttributeError, TypeError) as error:
            raise changed_node(str(error)) from error
        if wrong:
            raise changed_node(f"a new node has another {wrong}")
        return node

    def search(self, **checked: Function) -> None:
        """The trees grow side by side, so the first case that fails is a smallest one."""
        steps, dice = {**self.right, **checked}, seeded(0)
        for starts in (STARTS, [ONE_LINE]):
            for root in [*map(self.root, starts)] * ITERATIONS:
                child = steps["expand"](steps["select"](root))
                steps["backpropagate"](child, textbook.simulate(child.state.game, dice))


def changed_node(how: str) -> Mistake:
    hint = "You may add to Node, but keep what the starter gave it."
    return Mistake(f"It cannot be tried, as the class Node is not the starter's: {how}.", hint=hint)


def require_unchanged(snapshot: Snapshot, hint: str, but: Container[int] = ()) -> None:
    for key, node in snapshot.items():
        if key not in but and (name := difference(node)):
            subject = f"the {name} of {value_text(node.node, snapshot)}"
            raise Mistake(f"It changes {subject}.", f"the same {name}", "a change", hint)
