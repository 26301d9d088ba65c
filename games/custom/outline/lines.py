"""From an outline's text to its nodes: which lines are nodes, and what hangs under what."""

import re
from collections import defaultdict

from games.custom.outline.node import Node
from games.custom.outline.words import FRACTION
from games.support.validation import quote

MOST_NODES, DEEPEST = 1000, 50
TOO_MANY = f"An outline can hold at most {MOST_NODES:,} nodes."
TOO_DEEP = f"An outline can be nested at most {DEEPEST} levels deep."
NO_ROOT = "The outline needs a root, such as 'root 37/100'. A heading begins with #."

# `player: 3/8` and `Q: MIN` are nodes, so most options are told by their values.
OPTION = re.compile(
    r"(?i)\s*(?:[-*+•–◦▪]\s+)?(?:(result|reward)s\s*:(.*)"
    r"|(player)s?\s*[:=]\s*(?!untried)([-+]?[\w.]+)|(win)s\s*:\s*(mover|blue|red|max|min)"
    r"|(q)\s*:\s*(total|mean)s?|(p)\s*:\s*(prior))\s*"
)
CHOICES = {"players": ("1", "2", "one", "two"), "rewards": ("unit", "signed")}
COMMENT = re.compile(r"^\s*(?:#(?!\d)|//|```).*|\s(?:#|//)\s+[^\W\d].*|(?<=\d)\s+#(?!\d).*")
BULLET = re.compile(r"(\s*)([-*+•–◦▪])\s+(?=[\w(\[?−]|[-+–](?![\s-])|\S\s+\d)")
# A lone sign may be a name, such as +1, or belong to a number.
DRAWING = re.compile(
    r"(?:\s|[─-╿↳]+[>►▶→]?|[|+`'\\][-_–—]+>?|[-–—]{2,}>?|[-=]>(?=\s*[^\W\d])|\|(?!\s(?:\d|untried))"
    r"|[-–—*+•◦▪.>#:]+(?=\s+(?!untried)[^\d\s]))*+"
)
BRANCH = re.compile(r"[├└┣┗╠╚╰]|[|+`'\\](?=[-_–—])")
# A title says nothing of the tree: `Sheet 2, part b` or `MCTS tree`.
PARTS = "exercise|question|problem|example|exam|homework|sheet|lecture|slide|figure|part|task|quiz"
NUMBERED = rf"(?:{PARTS})(?: [\d.]+)?(?: ?\(?[a-z]\b\)?)?"
TITLE = re.compile(rf"(?i)(?:(?:{NUMBERED}|game|tree|mcts|minimax|alpha.beta)(?:[ ,:.-]+|$))++")


class Options(defaultdict[str, Node]):
    """The lines that speak of the whole tree, such as `players: 1`. A missing one has line 0."""

    one_player = signed = False


def read_lines(text: str) -> tuple[list[Node], Options]:
    lines, options = dict[int, str](), Options(Node)
    for number, line in enumerate(re.split(r"\r\n?|\n", text.replace("\ufeff", "")), 1):
        if found := OPTION.fullmatch(COMMENT.sub("", line)):
            word, value = (part.lower() for part in found.groups() if part is not None)
            key, option = word + "s" * (len(word) > 1), Node(number, " ".join(value.split()))
            if key in options:
                raise option.error(f"'{key}:' is already given in line {options[key].line}.")
            if key in CHOICES and option.text not in CHOICES[key]:
                allowed = " or ".join(CHOICES[key][:2])
                raise option.error(f"'{key}:' must be {allowed}, not {quote(option.text)}.")
            options[key] = option
        elif re.search(r"[^\W_]|[?\[\]∞∆∇■-➿🎲]", line):
            lines[number] = line
    options.one_player = options["players"].text in ("1", "one")
    options.signed = options["rewards"].text == "signed"
    first, *others = lines.values() or [""]  # Markdown's headings may draw the whole tree
    is_drawn = others and (first.startswith("#") or re.search(r"##|\d/\d", "".join(others)))
    if not (is_drawn and all(re.match(r"\s*#+\s", line) for line in others)):
        lines = {number: COMMENT.sub("", line) for number, line in lines.items()}
    nodes = [read_drawing(number, line) for number, line in lines.items() if line.strip()]
    if len(nodes) > MOST_NODES:
        raise nodes[MOST_NODES].error(TOO_MANY)
    while len(nodes) > 1 and is_title(*nodes):
        del nodes[0]
    return nodes, options


def read_drawing(number: int, line: str) -> Node:
    """A drawing counts as an indent as wide as itself, and a bullet as none."""
    bullet = BULLET.match(line)
    front = (bullet or DRAWING.match(line) or [""])[0]
    text = FRACTION.sub(r"\1⁄", " ".join(line[len(front) :].split()))
    front = bullet[1] if bullet else front.expandtabs() if front.strip() else front
    branch = max((found.start() for found in BRANCH.finditer(front)), default=-1)
    return Node(number, text, re.sub(r"[^\t]", " ", front), bullet[2] if bullet else "", branch)


def is_title(first: Node, second: Node, *others: Node) -> bool:
    """With lines indented below it, it is a root unless it is numbered and they have their own."""
    is_above = len(second.indent) > len(first.indent) or (second.bullet and not first.bullet)
    is_one_tree = others and all(len(node.indent) > len(second.indent) for node in others)
    is_root = is_above and not (is_one_tree and re.match(NUMBERED, first.text.lower()))
    return bool(TITLE.fullmatch(first.text)) and not is_root


def nest(nodes: list[Node]) -> Node:
    """Hang each node under the nearest line above it that is indented less. Return the root."""
    root, path = nodes[0], nodes[:1]
    for node in nodes[1:]:
        top = int(bool(node.bullet and not root.bullet))  # a root may head a list with no indent
        indents = [above.indent for above in path]
        if node.indent in indents[top:]:
            del path[indents.index(node.indent, top) :]
        elif not node.indent.startswith(indents[-1]) or 0 <= node.branch <= path[-1].branch:
            raise node.error("The indent matches no line above. Use tabs or spaces, evenly.")
        if not path:
            advice = f"indent this line under {quote(root.text)}, or begin a note with #"
            raise node.error(f"A tree has one root: {advice}.")
        if len(path) > DEEPEST:
            raise node.error(TOO_DEEP)
        path[-1].children.append(node)
        path.append(node)
    return root
