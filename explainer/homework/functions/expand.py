"""expand adds a child for one untried move and returns it, or returns a leaf that ends the game."""

from explainer.homework.pictures import tree_text, value_text
from explainer.homework.snapshot import (
    Node,
    Snapshot,
    around,
    difference,
    fields_of,
    fields_when_new,
)
from explainer.homework.trial import Trial, require_unchanged
from explainer.homework.verdict import Mistake

ONLY_ADDS = "expand only adds a child. Counting is the work of backpropagate."
WRONG_CHILD = {
    "state": "Which position does the move lead to? The leaf's own position never changes.",
    "parent": "Look at the arguments of Node. How will a result find its way up from this child?",
    "move": "A node's move is text. Which method of a position names a move?",
}


def check(trial: Trial) -> None:
    def checked(leaf: Node) -> Node:
        before, untried = around(leaf), " ".join(map(leaf.state.name, leaf.untried))
        note = f"← leaf, untried: {untried or 'none'}"
        trial.position, trial.tree = leaf.state.game, lambda: tree_text(before, {id(leaf): note})
        got = trial.call(leaf)
        require_unchanged(before, ONLY_ADDS, but=[id(leaf)] if untried else [])
        if untried:
            check_child(leaf, got, before)
        elif got is not leaf:
            message = "This leaf ends the game, so there is nothing to add."
            hint = "The search goes on with what expand returns. Read the docstring's last line."
            raise Mistake(message, "the leaf itself", value_text(got, before), hint)
        return got

    trial.search(expand=checked)


def check_child(leaf: Node, got: Node, before: Snapshot) -> None:
    was = before[id(leaf)]
    added = [child for child in leaf.children if id(child) not in before]
    if len(added) != 1 or len(leaf.children) != len(was.children) + 1:
        hint = "Making a Node does not put it into the tree. One call adds one, and keeps the rest."
        expected, found = len(was.children) + 1, len(leaf.children)
        message = "The leaf must gain exactly one new child."
        raise Mistake(message, f"{expected} in leaf.children", f"{found}", hint)
    taken = [move for move in was.untried if move not in leaf.untried]
    if len(taken) != 1 or sorted([*leaf.untried, *taken]) != was.untried:
        hint = "If a move stays in that list, what will the next expand of this leaf do?"
        expected, found = len(was.untried) - 1, len(leaf.untried)
        message = "Exactly one move must leave leaf.untried."
        raise Mistake(message, f"{expected} left", f"{found} left", hint)
    if got is not added[0]:
        hint = "The rollout starts from what expand returns. Which node should that be?"
        got = value_text(got, before)
        raise Mistake("It adds a child, but does not return it.", "the new child", got, hint)
    now = fields_of(leaf)
    grown = was._replace(children=now.children, untried=now.untried)
    require_unchanged(before | {id(leaf): grown}, ONLY_ADDS)
    check_new_node(leaf, taken[0], got, before)


def check_new_node(leaf: Node, move: int, got: Node, before: Snapshot) -> None:
    name = leaf.state.name(move)
    right = fields_when_new(got, leaf.state.play(move), leaf, name)
    if wrong := difference(right):
        expected = value_text(leaf if wrong == "parent" else getattr(right, wrong), before)
        found = value_text(getattr(got, wrong), before)
        if wrong == "state":
            expected = f"the position after {name}"
            found = "the leaf's own position" if got.state == leaf.state else "another one"
        message = f"It takes {name} out of leaf.untried, but the new child's {wrong} is wrong."
        raise Mistake(message, expected, found, WRONG_CHILD.get(wrong, ONLY_ADDS))
