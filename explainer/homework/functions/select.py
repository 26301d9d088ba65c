"""select goes down by the highest ucb1, to a node with an untried move or the end of the game."""

from collections.abc import Iterator

from explainer.homework.functions.ucb1 import TOLERANCE
from explainer.homework.pictures import tree_text, value_text
from explainer.homework.right import score
from explainer.homework.snapshot import Node, Snapshot, around, path_to
from explainer.homework.trial import Trial, require_unchanged
from explainer.homework.verdict import Mistake


def check(trial: Trial) -> None:
    def show(snapshot: Snapshot) -> None:
        notes = notes_of(snapshot, trial.c)
        trial.tree = lambda: tree_text(snapshot, notes)

    def checked(root: Node) -> Node:
        leaves = list(right_leaves(root, trial.c))
        before = {key: node for leaf in leaves for key, node in around(leaf).items()}
        show(around(leaves[0]))
        got = trial.call(root)
        require_unchanged(before, "select only looks. Which of your lines changes a node?")
        if not (hasattr(got, "parent") and path_to(got)[0] is root):
            hint = "Does every way through your function end in a return of the node it reached?"
            nodes = value_text(leaves[0], before), value_text(got)
            raise Mistake("It must return a node of this tree.", *nodes, hint)
        if not any(got is leaf for leaf in leaves):
            nearest = max(leaves, key=lambda leaf: len(shared_path(leaf, got)))
            show(both := around(nearest) | around(got))
            raise wrong_node(nearest, got, both)
        other = next((child for child in root.children if child.untried), got)
        if (end := trial.call(other)) is not other:
            message = "It must begin at the node that it is given, which need not be the root."
            hint = "This node has an untried move or ends the game. Where should select stop?"
            raise Mistake(message, value_text(other, before), value_text(end, before), hint)
        return got

    trial.search(select=checked)


def right_leaves(node: Node, c: float) -> Iterator[Node]:
    """Any way of breaking a tie is right."""
    if node.untried or not node.children:
        yield node
        return
    best = max(score(child, c) for child in node.children)
    for child in node.children:
        if score(child, c) >= best - 2 * TOLERANCE:
            yield from right_leaves(child, c)


def shared_path(one: Node, other: Node) -> list[Node]:
    return [a for a, b in zip(path_to(one), path_to(other), strict=False) if a is b]


def notes_of(snapshot: Snapshot, c: float) -> dict[int, str]:
    def note(node: Node) -> str:
        is_scored = node.parent is not None and not node.parent.untried
        facts = [f"ucb1 {score(node, c):.3f}"] if is_scored else []
        if node.untried or not node.children:
            facts.append(f"{len(node.untried)} untried" if node.untried else "game over")
        return ", ".join(facts)

    return {key: note(each.node) for key, each in snapshot.items()}


def wrong_node(leaf: Node, got: Node, snapshot: Snapshot) -> Mistake:
    fork = shared_path(leaf, got)[-1]
    name = value_text(fork, snapshot)
    if fork is leaf:
        message = f"It goes on past {name}, which still has an untried move."
        hint = "Having a child is not enough to go down. What else must be true of a node?"
    elif fork is got:
        message = f"It stops at {name}, which has no untried move and does not end the game."
        hint = "Read the docstring's two reasons to stop. Does your function go on until one holds?"
    else:
        message = f"From {name}, it does not go to the child with the highest ucb1."
        hint = "Print each child's ucb1 and the child that you take. Are all children compared?"
    return Mistake(message, value_text(leaf, snapshot), value_text(got, snapshot), hint)
