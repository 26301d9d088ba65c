"""ucb1 is Q/N + C·√(ln N(parent) / N)."""

import math
from numbers import Real

from explainer.homework.pictures import tree_text, value_text
from explainer.homework.right import descend, score
from explainer.homework.snapshot import Node, around
from explainer.homework.trial import STARTS, Trial, require_unchanged
from explainer.homework.verdict import Mistake

TOLERANCE = 0.001  # which lets a tiny guard against zero pass, or noise that breaks ties
# Results that leave Q/N = 3/4 beside 2/6, where no two usual slips give the same number
FIRST_CASE = ((0, 0, 0, 1), (0, 0, 1, 1, 1, 1))


def check(trial: Trial) -> None:
    def checked(node: Node) -> float:
        before = around(node.parent)
        trial.tree = lambda: tree_text(before, {id(node): "← this node"})
        expected, got = score(node, trial.c), trial.call(node)
        require_unchanged(before, "ucb1 only computes. Which of your lines assigns?")
        if not (isinstance(got, Real) and abs(float(got) - expected) <= TOLERANCE):
            counts = f"Q = {node.reward:g}, N = {node.visits}, N(parent) = {node.parent.visits}"
            message = f"Its score is wrong for a node with {counts} and C = {trial.c:.4g}."
            raise Mistake(message, value_text(expected), value_text(got), hint(node, got, trial.c))
        return expected

    root = trial.root(STARTS[0])
    for results in FIRST_CASE:
        child = trial.right["expand"](root)
        for result in results:
            trial.right["backpropagate"](child, float(result))
    descend(root, checked)
    trial.search(select=lambda root: descend(root, checked))


def hint(node: Node, got: object, c: float) -> str:
    if not isinstance(got, Real):
        return "Does your function return its number?"
    mean = node.reward / node.visits
    if math.isclose(float(got), mean):
        return "That is the mean alone. What makes the search try a child with few visits?"
    return (
        f"Print your two terms apart: here they are {mean:.3f} and {score(node, c) - mean:.3f}. "
        "Mind what stands under the square root, whose N is whose, and that ln is math.log."
    )
