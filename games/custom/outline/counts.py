"""What trees of one and of two players share: visits and priors that fit, and numbered moves."""

from collections.abc import Callable

from games.custom.outline.lines import Typed, at
from games.custom.outline.nesting import name_children
from games.custom.outline.states import GENERATED, Given

ROUNDING = 1e-6
PRIOR_ROUNDING = 0.005  # slides give two decimals
TOTAL_OR_MEAN = "Q could be a total or a mean: give the total, as W=60 N=79."
Total = Callable[[Typed, int, tuple[Given, ...]], float]  # a node's Q, given its N and its children


def build(nodes: list[Typed], total_of: Total) -> tuple[Given, tuple[str, ...]]:
    """The root, and the name of each move."""
    names = {name: move for move, name in enumerate(GENERATED)}
    built: dict[Typed, Given] = {}
    for node in reversed(nodes):  # children before their parents
        name_children(node)
        check_priors(node)
        children = tuple(
            built[child]._replace(move=names.setdefault(child.name, len(names)))
            for child in node.children
        )
        visits = visits_of(node, children)
        total, step_reward = total_of(node, visits, children), node.step_reward or 0.0
        built[node] = Given(0, total, visits, node.untried, children, node.prior, step_reward)
    return built[nodes[0]], tuple(names)


def visits_of(node: Typed, children: tuple[Given, ...]) -> int:
    """Each visit to a child also visited the node."""
    theirs = sum(child.visits for child in children)
    visits = theirs if node.visits is None else node.visits
    if theirs > visits:
        raise at(node.line, f"N = {visits} is less than its children's {theirs} visits.")
    return visits


def check_priors(node: Typed) -> None:
    """They may add up to less than 1, as a slide may leave moves out."""
    priors = [child.prior for child in node.children if child.prior is not None]
    for child in node.children:
        if priors and child.prior is None:
            raise at(child.line, "Its siblings have priors, so it needs one too, such as P=0.1.")
    if sum(priors) > 1 + PRIOR_ROUNDING * len(priors) + ROUNDING:
        raise at(node.line, f"Its children's priors add up to {sum(priors):.10g}, more than 1.")
