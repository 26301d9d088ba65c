"""A tree of two players, whose numbers must be ones that wins, draws and losses can give."""

import re
from collections.abc import Mapping
from functools import partial

from games.custom.outline.counts import ROUNDING, TOTAL_OR_MEAN, build
from games.custom.outline.extras import Extras
from games.custom.outline.lines import Typed, at, in_line, read_node, unreadable
from games.custom.outline.nesting import NO_ROOT, read_nodes
from games.custom.outline.states import Given, Outline
from games.support.validation import InputError, Real, quote

RESULT_WORDS = {"win": 1.0, "draw": 0.5, "loss": 0.0}
FOR_ONE_PLAYER = " For one player with any rewards, add the line 'players: 1'."
FOR_SIGNED = " For rewards of +1, 0, −1, add the line 'rewards: signed'." + FOR_ONE_PLAYER


def read_two_players(lines: Mapping[int, str], extras: Extras) -> Outline:
    signed = extras.rewards.text == "signed"
    with in_line(extras.results.line):
        results = read_results(extras.results.text, signed)
    contents: list[str] = []

    def read(line: int, content: str) -> Typed:
        try:
            node = read_node(line, content, signed)
        except InputError:
            if re.search(r"\br ?= ?[-−]?[\d.]+(?![\d./])", content):
                raise InputError("A step reward r needs the line 'players: 1'.") from None
            raise
        if contents and node.lacks_counts:  # only the root may leave a number out
            raise unreadable(content)
        contents.append(content)
        return node

    nodes = read_nodes(lines, read)
    # A bare name above a single node is more likely a heading than a root.
    if nodes[0].visits is None and len(nodes[0].children) < 2:
        raise InputError(NO_ROOT)
    check_totals(nodes)
    return Outline(*build(nodes, partial(total_of, signed=signed)), results)


def check_totals(nodes: list[Typed]) -> None:
    """A number labelled Q is a total here and a mean in AlphaZero. One above 1 settles it."""
    labelled = [node for node in nodes if node.labelled_q]
    if all(abs(node.reward or 0) <= 1 for node in labelled):
        for node in labelled:
            if node.reward and (node.visits or 0) > 1:
                raise at(node.line, TOTAL_OR_MEAN)


def total_of(node: Typed, visits: int, children: tuple[Given, ...], signed: bool) -> float:
    """Each visit to a child gave the node the opposite reward."""
    theirs = sum(child.visits for child in children)
    low = theirs - sum(child.reward for child in children)
    high = low + visits - theirs  # if it won all the rollouts of its own
    if node.reward is None:
        return (low + high) / 2

    def as_typed(reward: float) -> str:
        return f"{round(2 * reward - visits if signed else reward, 9):.10g}"

    reward = (node.reward + visits) / 2 if signed else node.reward
    if not 0 <= reward <= visits:
        hint = FOR_SIGNED if -visits <= node.reward < 0 else FOR_ONE_PLAYER
        raise at(
            node.line,
            f"Q = {node.reward:.10g} must be from {as_typed(0)} to N = {visits}."
            + ("" if signed else hint),
        )
    if not low - ROUNDING <= reward <= high + ROUNDING:
        allowed = f"from {as_typed(low)} to {as_typed(high)}" if high > low else as_typed(high)
        raise at(
            node.line,
            f"Q = {node.reward:.10g} does not fit its children: it must be {allowed}, "
            "since each Q counts for the player who moved into that node.",
        )
    return reward


def read_results(text: str, signed: bool) -> tuple[float, ...]:
    results = []
    for word in re.split(r"[ ;]+", text):
        word = word.strip(",")
        if re.fullmatch("[-+−–]?[01],[01]", word):
            raise InputError(f"{quote(word)} could be one result or two: use a space or a point.")
        for item in [word] if re.fullmatch(r"[-+−–]?\d+,\d+", word) else word.split(","):
            if item in RESULT_WORDS:
                results.append(RESULT_WORDS[item])
            elif item:
                try:
                    result = Real(-1 if signed else 0, 1).read("A result", item)
                except InputError as error:
                    raise InputError(f"{error}{FOR_ONE_PLAYER}") from None
                results.append((result + 1) / 2 if signed else result)
    return tuple(results)
