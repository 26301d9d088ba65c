"""A tree of one player: Q adds up returns on any scale, and a step may have a reward."""

import math
import re
from collections.abc import Mapping

from games.custom.outline.counts import ROUNDING, TOTAL_OR_MEAN, build
from games.custom.outline.extras import Extras
from games.custom.outline.lines import AMOUNT, NUMBER, Typed, at, in_line, read_node, unreadable
from games.custom.outline.nesting import NO_ROOT, read_nodes
from games.custom.outline.number_lists import split_numbers
from games.custom.outline.states import Given, OnePlayerOutline
from games.support.validation import InputError

STEP = rf"r ?[=:] ?({NUMBER}|[-+−–]?(?:inf\w*|nan|∞))(?![\w%]|[.,]\d| ?/ ?\d)"
STEP_REWARD = re.compile(
    rf"[(\[] ?{STEP} ?[)\]]|(?:^|[,;] ?| ){STEP}[,;]?|(?<=[(\[]){STEP}[,;]? ?", re.IGNORECASE
)
SUBSCRIPT = re.compile(r"\b([tnwr])_?[\d₀-₉]+(?= ?= ?[-+−–]?[\d.,]+(?![\d.,]| ?/))")  # t0=20 n0=1


def read_one_player(lines: Mapping[int, str], extras: Extras) -> OnePlayerOutline:
    with in_line(extras.results.line):
        words = split_numbers(re.sub(r"\b(?:and|then)\b|[()\[\]]", " ", extras.results.text))
        results = tuple(AMOUNT.read("A result", word) for word in words)
    root, *others = nodes = read_nodes(lines, read_step)
    if root.step_reward is not None:
        raise at(root.line, "No step leads to the root, so it cannot have a step reward.")
    if is_heading(root):
        raise InputError(NO_ROOT)
    check_totals(root, others)
    given, names = build(nodes, lambda node, *more: total_of(node, *more, is_root=node is root))
    return OnePlayerOutline(given, names, results, later_results=results or typical_results(nodes))


def read_step(line: int, content: str) -> Typed:
    """A node, with the reward of the step into it if the line has one, as `r=2`."""
    plain = SUBSCRIPT.sub(r"\1", content)
    steps = ["".join(groups) for groups in STEP_REWARD.findall(plain)]
    if len(steps) > 1:
        raise unreadable(content)
    node = read_node(line, STEP_REWARD.sub("", plain).strip(" ,;"))
    node.step_reward = AMOUNT.read("r", steps[0]) if steps else None
    return node


def is_heading(root: Typed) -> bool:
    """A bare name above a single node that looks like a root itself."""
    if root.visits is not None or len(root.children) != 1:
        return False
    [child] = root.children
    return len(child.children) > 1 and child.step_reward is None


def check_totals(root: Typed, others: list[Typed]) -> None:
    """Many courses write Q for the mean. It is a total if it adds up in the root."""
    is_checked = root.visits == sum(child.visits or 0 for child in root.children)
    if not (root.labelled_q and is_checked):
        for node in (root, *others):
            if node.labelled_q and node.reward and (node.visits or 0) > 1:
                raise at(node.line, TOTAL_OR_MEAN)


def total_of(node: Typed, visits: int, children: tuple[Given, ...], *, is_root: bool) -> float:
    """Q = N·r + γ·(the children's Q + its own rollouts), with no γ at the root.

    Its own rollouts may be worth anything, and γ is a setting, so this fixes only some totals.
    """
    below = math.fsum(child.reward for child in children)
    expected = visits * (node.step_reward or 0.0) + below
    is_fixed = visits == sum(child.visits for child in children) and (is_root or below == 0)
    if node.reward is None:
        if not (is_fixed or (is_root and children)):
            raise at(node.line, "It has been visited, so it needs its Q and N, as in 'A 20/1'.")
        return expected
    if is_fixed and not math.isclose(node.reward, expected, abs_tol=ROUNDING):
        why = "since Q adds up the returns of its visits" if visits else "since N is 0"
        raise at(node.line, f"Q = {node.reward:.10g} must be {expected:z.10g}, {why}.")
    return node.reward


def typical_results(nodes: list[Typed]) -> tuple[float, ...]:
    """What rollouts draw from where no results are typed, to stay on the tree's scale."""
    means = tuple(n.reward / n.visits for n in nodes if n.visits and n.reward is not None)
    if any(means):
        return means
    return (0.0,) if any(node.step_reward for node in nodes) else (0.0, 1.0)
