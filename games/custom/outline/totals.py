"""Each node's Q and N, which must be numbers that a search could have produced."""

import math
import re

from games.custom.outline.lines import Options
from games.custom.outline.node import CHANCE, MIN, Node
from games.custom.outline.words import read_number
from games.state import FIRST, SECOND
from games.support.validation import InputError, Whole, quote

AMOUNTS = ("W", "pair", "Q", "mean", "share")  # the first that a line has gives its Q
SIDES = {"blue": FIRST, "max": FIRST, "red": SECOND, "min": SECOND}
FOR_ONE_PLAYER = " For one player with any rewards, add the line 'players: 1'."
FOR_SIGNED = " For rewards of +1, 0, −1, add the line 'rewards: signed'." + FOR_ONE_PLAYER
FOR_ONE_SIDE = " If every Q counts the wins of Blue, who moves first, add the line 'wins: Blue'."


def unreadable(node: Node) -> InputError:
    return node.error(f"{quote(node.text)} must read like 'A 60/79' (Q/N) or 'A untried'.")


def count(nodes: list[Node], options: Options) -> None:
    root, alone = nodes[0], options.one_player
    if alone and (options.signed or options["wins"].line):
        key = "rewards" if options.signed else "wins"
        raise options[key].error(f"'{key}: {options[key].text}' is for two players: remove it.")
    if root.role == MIN and alone:
        raise root.error("One player maximises: write costs as negative rewards.")
    if root.role == MIN and not options["wins"].line:
        raise root.error("MIN moves first. Whose is each Q? Add 'wins: MAX', or 'wins: mover'.")
    for node in reversed(nodes):  # each visit to a child also visited the node
        theirs = node.visits_below
        node.visits = int(node.read("N", node.fields.get("N", theirs), Whole(0, 1_000_000_000)))
        if theirs > node.visits:
            raise node.error(f"N = {node.visits} is less than its children's {theirs} visits.")
        if "r" in node.fields and not alone:
            raise node.error("A step reward r needs the line 'players: 1'.")
        node.step_reward = read_number(node, "r", node.fields.get("r", "0"))
    means = keys_of_means(nodes, options)
    for node in nodes:
        read_total(node, means, options)
    if alone:
        fit_returns(root, is_root=True)
    else:
        root.player = SECOND if root.role in (MIN, CHANCE) else FIRST  # Blue moves after chance
        fit_wins(root, Node(player=1 - root.player), options)


def has_total(node: Node) -> bool:
    return bool(node.fields.keys() & AMOUNTS)


def keys_of_means(nodes: list[Node], options: Options) -> tuple[str, ...]:
    """Books write Q for the total and for the mean. The numbers may show that it is a total."""

    def typed(node: Node) -> float:
        return read_number(node, "Q", next(filter(None, map(node.fields.get, AMOUNTS)), "0"))

    root, bare = nodes[0], [node for node in nodes if node.fields.keys() & AMOUNTS[:3] == {"Q"}]
    if options["q"].text == "mean":
        return "mean", "Q" if bare else "pair"
    is_total = any(abs(typed(node)) > 1 for node in bare)
    if options.one_player:  # if it adds up in the root
        is_total = root in bare[:1] and root.visits == root.visits_below
        is_total &= math.isclose(typed(root), sum(map(typed, root.children)), abs_tol=root.slack)
    for node in () if is_total or options["q"].line else bare:
        if typed(node) and node.visits > 1:
            raise node.error("Q could be a total or a mean: add the line 'Q: mean' or 'Q: total'.")
    return ("mean",)


def read_total(node: Node, means: tuple[str, ...], options: Options) -> None:
    """A line may give the mean beside the total, if they agree."""
    for i, key in enumerate(key for key in AMOUNTS if key in node.fields):
        number = read_number(node, "Q", text := node.fields[key])
        digits = len(re.sub(r"^[^.,]*|\D", "", text)) + 2 * ("%" in text)
        is_exact = text in ("0", "1") or re.search("[⁄¼½¾]", text)
        slack = node.slack + (0 if is_exact else node.visits * 0.5 / 10**digits)
        is_mean, total = key in means or "%" in text, round(number * node.visits, 9)
        if "%" in text and options.signed:
            raise node.error(f"{quote(text)} is unclear with signed rewards: write mean=0.4.")
        if number and not node.visits and (is_mean or i):
            raise node.error("A mean needs visits, as in 'A 70% N=20', and a probability needs p=.")
        if i == 0:
            node.reward, node.slack = (total, slack) if is_mean else (number, node.slack)
        elif abs(total - node.reward) > slack and (is_mean or number != node.reward):
            raise node.error(f"{quote(text)} is not the mean of {node.reward:g}/{node.visits}.")


def fits(node: Node, low: float, total: float, high: float) -> bool:
    slack = sum(each.slack for each in (node, *node.children))
    return low - slack - 1e-9 * abs(low) <= total <= high + slack + 1e-9 * abs(high)


def fit_wins(node: Node, parent: Node, options: Options) -> None:
    """A child's win is the node's loss, unless the same player moved into both."""
    visits, theirs, signed = node.visits, node.visits_below, options.signed
    follows = visits == theirs and CHANCE in (node.role, parent.role)
    if parent.line and not follows and ("N" not in node.fields or (visits and not has_total(node))):
        raise unreadable(node)
    for child in node.children:
        child.player = node.player if child.role == CHANCE else 1 - node.player
        fit_wins(child, node, options)
    below = sum(child.reward for child in node.children)
    low = below if node.player == parent.player else theirs - below
    high = low + visits - theirs  # if it won all the rollouts of its own
    side = SIDES.get(options["wins"].text, node.player if node.role == CHANCE else parent.player)

    def as_typed(total: float) -> float:
        total = total if side == parent.player else visits - total
        return round(2 * total - visits if signed else total, 9)

    typed, total = node.reward, (node.reward + visits) / 2 if signed else node.reward
    node.reward = total if side == parent.player else visits - total
    if not has_total(node):
        node.reward = (low + high) / 2
    elif not 0 <= total <= visits:
        hint = "" if signed else FOR_SIGNED if -visits <= typed < 0 else FOR_ONE_PLAYER
        raise node.error(f"Q = {typed:.10g} must be from {-visits * signed} to N = {visits}.{hint}")
    elif not fits(node, low, node.reward, high):
        ends = " to ".join(f"{end:.10g}" for end in sorted({as_typed(low), as_typed(high)}))
        is_movers = side != node.player and options["wins"].text not in SIDES
        why = ", since each Q counts for the player who moved into that node." if is_movers else "."
        if is_movers and fits(node, below, total, below + visits - theirs):
            why += FOR_ONE_SIDE
        allowed = f"it must be {'from ' * (high > low)}{ends}{why}"
        raise node.error(f"Q = {typed:.10g} does not fit its children: {allowed}")


def fit_returns(node: Node, *, is_root: bool = False) -> None:
    """Q = N·r + γ·(the children's Q + its own rollouts), with no γ at the root or at chance."""
    for child in node.children:
        fit_returns(child)
    below = math.fsum(child.reward for child in node.children)
    expected = node.visits * node.step_reward + below
    # Its own rollouts may be worth anything, and γ is a setting.
    is_fixed = node.visits == node.visits_below and (is_root or node.role == CHANCE or below == 0)
    if not has_total(node):
        if not (is_fixed or (is_root and node.children)):
            raise node.error("It has been visited, so it needs its Q and N, as in 'A 20/1'.")
        node.reward = expected
    elif is_fixed and not fits(node, expected, node.reward, expected):
        why = "since Q adds up its returns" if node.visits else "since N is 0 (a step pays r=2)"
        raise node.error(f"Q = {node.reward:.10g} must be {expected:z.10g}, {why}.")


def typical_results(nodes: list[Node]) -> tuple[float, ...]:
    """What rollouts draw from where no results are typed, to stay on the tree's scale."""
    means = tuple(n.reward / n.visits for n in nodes if n.visits and has_total(n))
    return means if any(means) else (0.0,) if any(n.step_reward for n in nodes) else (0.0, 1.0)
