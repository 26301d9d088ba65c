"""Telling a tree of counts from a minimax tree, and both from a game record or a list of moves."""

import re
from itertools import pairwise

from games.custom.outline.leaves import PROBABILITY, split_name
from games.custom.outline.lines import Options, read_lines
from games.custom.outline.node import Node
from games.custom.outline.words import FIELD, FIRST_OF_TWO, INDEX, ROLE
from games.support.validation import quote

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
    """No line has Q or N, and some line has numbers other than a pair such as (3, 4)."""
    texts = [INDEX.sub("", node.text) for node in nodes]
    if options.one_player or any(map(COUNTED.search, texts)):
        return False
    others = [node for node in nodes[1:] or nodes if not has_pair(node)]
    if any(split_name(PROBABILITY.sub(" ", node.text))[1] for node in others):
        return True
    is_counted = any(has_pair(a) and len(b.indent) > len(a.indent) for a, b in pairwise(nodes))
    is_counted |= any(options[key].line for key in ("results", "rewards", "q", "wins"))
    pairs = [] if is_counted or FIELD.search(" ".join(texts[:2])) else [*filter(has_pair, nodes)]
    is_unsure = others and not FIELD.search(" ".join(texts))  # a move with no Q and N
    if pairs and (is_unsure or all("[" in node.text for node in pairs)):
        advice = "write 'B 3/12' for Q and N, 'B 3 12' for leaves, or '12 p=0.3' for an outcome"
        raise pairs[0].error(f"{quote(pairs[0].text)} could be Q and N, or two leaves: {advice}.")
    return False


def has_pair(node: Node) -> bool:
    return len(node.text) < 100 and bool(PAIR.fullmatch(FIELD.sub("", node.text)))


def is_outline(text: str) -> bool:
    """Whether the text begins like a tree, though one of its lines may be at fault."""
    nodes, options = read_lines("\n".join(x[:1000] for x in text.strip().split("\n", 40)[:40]))
    texts = [INDEX.sub("", node.text) for node in nodes[:8]]
    if options["players"].line or any(NESTED_LIST.match(" ".join(texts[i:])) for i in (0, 1)):
        return True
    counted = sum(map(bool, map(VISITED.fullmatch, texts))) + sum(map(has_pair, nodes[:8]))
    if counted > 1 or (counted and ("\n " in text or texts[0].lower().startswith("root"))):
        return True
    # Numbers alone, with no name and no indent, are more likely moves.
    is_laid_out = any(node.indent or re.match(r"[^\d-]", node.text) for node in nodes[:8])
    rows = sum(bool(LEAVES.fullmatch(split_name(t)[1]) or ROLE.search(t)) for t in texts)
    return is_laid_out and rows > 1
