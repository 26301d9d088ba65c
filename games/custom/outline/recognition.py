"""Telling a tree of counts from a minimax tree, and both from a game record or a list of moves."""

import re
from itertools import pairwise

from games.custom.outline.leaves import PROBABILITY, split_name
from games.custom.outline.lines import Options, read_lines
from games.custom.outline.node import Node
from games.custom.outline.words import FIELD, FIRST_OF_TWO, INDEX, ROLE, with_fractions

# A lone `N = 3` or `Q: 4 5` is a minimax tree's node, named by a letter.
COUNTED = re.compile(
    r"(?i)/|untried|\b(?:of|wins|visits|playouts)\b|^[^=:%]*+.+\bn ?[=:]|\bn ?[=:].*[=:%]"
    r"|\w[ ,(\[]+(?:[nq] ?|[wur]|mean ?)="
)
PAIR = re.compile(rf"[^,;\[]{{0,40}}[(\[][ ,]*+{FIRST_OF_TWO} ?[,;] ?\d+[ ,;]*[)\]]\D*")
VISITED = re.compile(
    r"(?i)(?!\d+\.)(.*[ (\[])?([-−\d.,½%?]+ ?(/|of) ?\d+|untried|(n|visits) ?[=:] ?\d+|\d+ visits)"
    r"([ ,;)\]].*)?"
)
LEAVES = re.compile(r"(?:[ ,;()\[\]{}]*+[-+−–]?\d*\.?[\d¼½¾]++(?![-.]))++[ ,;)\]}]*")
NESTED_LIST = re.compile(r"(?:\w+ ?[=:]? ?)?\[[-+−\d.,\s]*\[[\[\s]*[-+−]?\d")


def is_minimax(nodes: list[Node], options: Options) -> bool:
    """No line has Q or N. A pair such as (3, 4) is Q and N, but for the leaves of MAX and MIN."""
    texts = [with_fractions(INDEX.sub("", node.text)) for node in nodes]
    if options.one_player or any(map(COUNTED.search, texts)):
        return False
    is_counted = any(has_pair(a) and len(b.indent) > len(a.indent) for a, b in pairwise(nodes))
    is_counted |= any(options[key].line for key in ("results", "rewards", "q", "wins"))
    has_roles = nodes[1:] and ROLE.search(texts[0]) and not is_counted
    others = (node for node in nodes[1:] or nodes if has_roles or not has_pair(node))
    return any(split_name(PROBABILITY.sub(" ", n.text))[1] for n in others)


def has_pair(node: Node) -> bool:
    return len(node.text) < 100 and bool(PAIR.fullmatch(FIELD.sub("", node.text)))


def is_outline(text: str) -> bool:
    """Whether the text begins like a tree, though one of its lines may be at fault."""
    nodes, options = read_lines("\n".join(x[:1000] for x in text.strip().split("\n", 40)[:40]))
    texts = [INDEX.sub("", node.text) for node in nodes[:8]]
    if options["players"].line or NESTED_LIST.match(" ".join(texts)):
        return True
    counted = sum(map(bool, map(VISITED.fullmatch, texts))) + sum(map(has_pair, nodes[:8]))
    if counted > 1 or (counted and ("\n " in text or texts[0].lower().startswith("root"))):
        return True
    # Numbers alone, with no name and no indent, are more likely moves.
    is_laid_out = any(node.indent or re.match(r"[^\d-]", node.text) for node in nodes[:8])
    rows = sum(bool(LEAVES.fullmatch(split_name(t)[1]) or ROLE.search(t)) for t in texts)
    return is_laid_out and rows > 1
