"""backpropagate gives each node up to the root one visit, and the score of that node's mover."""

from explainer.homework.pictures import counts_text, player_text, tree_text, value_text
from explainer.homework.snapshot import Fields, Node, around, difference, fields_of, path_to
from explainer.homework.trial import Trial, require_unchanged
from explainer.homework.verdict import Mistake

ONLY_THE_PATH = "Only the visits and rewards on the way up to the root may change."


def check(trial: Trial) -> None:
    def checked(start: Node, result: float) -> None:
        before, path = around(start), path_to(start)
        notes = {id(node): f"mover {node.mover}" for node in path}
        notes[id(start)] += f" ← result {result:g}"
        trial.tree = lambda: tree_text(before, notes)
        trial.call(start, result)
        after = dict(before)
        for node in reversed(path):
            was, own = before[id(node)], 1 - result if node.mover else result
            after[id(node)] = right = was._replace(visits=was.visits + 1, reward=was.reward + own)
            if difference(right) in ("visits", "reward"):
                got, mover = fields_of(node), player_text(was.state, was.mover)
                message = (
                    f"Player 0 scores {result:g}, and then {value_text(node, before)}, whose "
                    f"mover is {mover}, has the wrong {difference(right)}."
                )
                counts = f"Q/N = {counts_text(right)}", f"Q/N = {counts_text(got)}"
                raise Mistake(message, *counts, hint(was, got, node is start))
        require_unchanged(after, ONLY_THE_PATH)

    trial.search(backpropagate=checked)


def hint(was: Fields, got: Fields, is_first: bool) -> str:
    if got.visits == was.visits and not is_first:
        return "Where does your way up end? The root has no parent, and it counts too."
    if got.visits != was.visits + 1:
        return "Each node on the path, the first one too, gains exactly one visit."
    return "Q is a total. If player 0 scores 1, ½ or 0, what does player 1 score, and whose is Q?"
