"""One line of a minimax tree: a name, numbers, or both."""

import re
from contextlib import suppress

from games.custom.outline.lines import AMOUNT, Typed, read_line, read_name, read_node
from games.custom.outline.minimax_tree import PLAYERS
from games.custom.outline.nesting import DEEPEST, TOO_DEEP
from games.custom.outline.number_lists import split_numbers
from games.support.validation import InputError, quote

# Where the numbers begin. A name such as S1 or n-2 goes on through its digits.
FIRST_NUMBER = re.compile(
    r"(?:^|(?<=[\s:=>→])|(?=[(\[{]))(?:[(\[{] ?){0,99}"
    r"[-+−–]?(?:\.?\d|[¼½¾]|(?:inf|infinity|nan)\b)",
    re.IGNORECASE,
)
ROLE = re.compile(rf"[(\[]?(?<![\w-])({'|'.join(PLAYERS)})(?: node)?(?![\w-])[)\]]?", re.IGNORECASE)
CLOSING = {"[": "]", "(": ")", "{": "}"}
COUNT = re.compile(
    r"/|untried|\b(?:of|wins|visits)\b|\bn ?[=:].*[=:]|^[^=:]*[=:].*\bn ?[=:]|\w [nwq]=",
    re.IGNORECASE,
)
SPACE_BETWEEN = re.compile(
    r"\d,? +[-+−–\d.]"
)  # two numbers, so that a semicolon parts more than leaves
ROW = re.compile(r" *[-+−–]?[\d.]++[, ]++[-+−–\d.][-+−–\d., ]*")  # of 3 12 8 / 2 4 6


def read_leaves(line: int, content: str) -> Typed:
    """`B 3` is a leaf with a name, and `B 3 12 8` is a node with three leaves."""
    name, numbers = split_name(content)
    role = ROLE.search(name)
    name = " ".join(ROLE.sub("", name, count=1).split()).strip(" ,:")
    if re.search("(^| )[-–—]$", name) and numbers:
        raise InputError(f"The dash in {quote(content)} could be a minus: write B: 3 or B: −3.")
    node = Typed(line, read_name(name, signed=False), role=role[1].upper() if role else "")
    items = read_list(line, numbers)
    if len(items) > 1 or (role and items and not items[0].children):
        node.children = items
    elif items:
        node.children, node.value = items[0].children, items[0].value
    return node


def split_name(content: str) -> tuple[str, str]:
    """Before a colon or an equals sign, a name may hold numbers: `move 1: 3 12 8`."""
    start = max(content.rfind(":"), content.rfind("=")) + 1
    found = FIRST_NUMBER.search(content, start)
    return (content[: found.start()], content[found.start() :]) if found else (content, "")


def read_list(line: int, text: str) -> list[Typed]:
    """Leaves, and a node for each pair of brackets."""
    path, closing = [Typed(line, "")], []
    for part in re.split(r"([()\[\]{}])", text):
        if part in CLOSING:
            if len(path) > DEEPEST:
                raise InputError(TOO_DEEP)
            path[-1].children.append(node := Typed(line, ""))
            path.append(node)
            closing.append(CLOSING[part])
        elif part in CLOSING.values():
            if not closing or closing.pop() != part or not path.pop().children:
                raise InputError(f"The brackets in {quote(text)} must pair up, around numbers.")
        elif ";" in part.strip(" ;") and SPACE_BETWEEN.search(part):
            raise InputError(
                f"The semicolon in {quote(part)} could part leaves or nodes: use brackets."
            )
        else:
            words = split_numbers(part.replace(",", " ") if closing else part)
            path[-1].children += [Typed(line, "", value=read_leaf(word)) for word in words]
    if closing:
        raise InputError(f"A bracket in {quote(text)} is never closed.")
    return path[0].children


def read_leaf(word: str) -> float:
    if word.endswith(".") or re.fullmatch(r"\D?0\d+", word):  # a list's number, or thousands
        raise InputError(f"{quote(word)} is not clearly a leaf's number: write it as 3 or 3.5.")
    return AMOUNT.read("A leaf", word)


def with_whole_lists(lines: dict[int, str]) -> dict[int, str]:
    """A nested list that runs over several lines, or rows parted by / or ;, as one list."""
    filled = {number: line.strip() for number, line in lines.items() if line.strip()}
    if not filled:
        return lines
    number, first = next(iter(filled.items()))
    if first.count("[") > first.count("]") and "]" in [*filled.values()][-1][-2:]:
        joined = " ".join(filled.values())
        return lines if COUNT.search(joined) else {number: joined}
    rows = re.split("[/|;]" if SPACE_BETWEEN.search(first) else "[/|]", first)
    if len(filled) == 1 and len(rows) > 1 and all(map(ROW.fullmatch, rows)):
        return {number: " ".join(f"[{row}]" for row in rows)}
    return lines


def has_bare_numbers(lines: dict[int, str]) -> bool:
    """Whether it is a minimax tree: some line has numbers, and none has a node's Q and N."""
    contents: list[str] = []

    def note(line: int, content: str) -> Typed:
        contents.append(content)
        return Typed(line, "")

    for number, line in lines.items():
        read_line(number, line, note)
    if any(map(COUNT.search, contents)):
        return False
    return any(split_name(each)[1] and not has_counts(each) for each in contents)


def has_counts(content: str) -> bool:
    with suppress(InputError):
        return not read_node(0, content).lacks_counts
    return False
