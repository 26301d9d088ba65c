"""One line of an outline: the drawing in front of it, the node's name, and its numbers."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from games.support.numerals import THOUSANDS_OR_FRACTION
from games.support.validation import InputError, Real, Whole, quote

LONGEST_NAME, LONGEST_LINE = 20, 100
VISITS = Whole(0, 1_000_000_000)
AMOUNT = Real(-(10**15), 10**15)  # whole numbers are exact up to here

BULLET = re.compile(r"\s*[-*+•–◦▪]\s+(?=[\w(\[?−]|[-+–](?![\s-]))|\s*[-*+•–◦▪]\s+(?=\S\s+\d)")
# A lone sign may be a name, such as +1, or belong to a number.
DRAWING = re.compile(
    r"(?:\s|[─-╿↳]+[>►▶→]?|[|+`'\\][-_–—]+>?|[-–—]{2,}>?|[-=]>(?=\s*[^\W\d])|\|(?!\s(?:\d|untried))"
    r"|[-–—*+•◦▪.>#:]+(?=\s+(?!untried)[^\d\s]))*+"
)
BRANCH = re.compile(r"[├└┣┗╠╚╰]|[|+`'\\](?=[-_–—])")
NUMBER = r"[-+−–]?(?:\d+ (?:[¼½¾]|1/2(?=/))|[\d.,¼½¾]*[\d¼½¾](?:e[-+]?\d+|[.,](?=/))?)"
COUNTS = re.compile(
    r"(?P<name>.*?(?:[ :=(\[]+|(?=[(\[])))??(?:untried"
    rf"|(?P<w>{NUMBER}|[-–—?]) ?(?:/| of ) ?(?P<n>\d[\d.,]*)"
    rf"|[(\[] ?(?P<w2>{NUMBER}) ?[,;] ?(?P<n2>\d+) ?(?=[)\]]))[)\]]?",
    re.IGNORECASE,
)
LABELS = {"w": "w", "wins": "w", "t": "w", "total": "w", "reward": "w", "q": "q"}
LABELS |= {"n": "n", "visits": "n", "p": "p", "prior": "p"}
LABELLED = re.compile(
    rf"(?<![^ ,;(\[|/])(?:({'|'.join(LABELS)}) ?[=:] ?({NUMBER}%?)(?![\w.%]| ?/ ?\d)"
    rf"|({NUMBER}) (wins|visits)\b(?! ?[=:]))",
    re.IGNORECASE,
)
STRAY_NUMBER = re.compile(r"\s\(?(\w+ ?= ?[-\d.]+|0?\.\d+|\d+%)\)?$")


@dataclass(eq=False)
class Typed:
    """One node of the outline. A number that was left out is None."""

    line: int
    name: str
    reward: float | None = None
    visits: int | None = None
    prior: float | None = None
    step_reward: float | None = None
    value: float | None = None  # of a minimax tree's leaf
    role: str = ""  # MAX or MIN, if the line says so
    untried: bool = False
    labelled_q: bool = False  # which many books use for the mean
    indent: str = ""
    bullet: bool = False
    branch: int = -1  # the column where a drawn branch leaves the parent's line
    children: list["Typed"] = field(default_factory=list)

    @property
    def lacks_counts(self) -> bool:
        return self.visits is None or (self.reward is None and self.visits > 0)


NodeReader = Callable[[int, str], Typed]  # takes a line's number, and its text after the drawing


def read_line(number: int, line: str, read: NodeReader) -> Typed | None:
    """None for a line without a node. A drawing counts as an indent as wide as itself."""
    if not re.search(r"[\w?]", line.replace("_", "")):
        return None
    bullet = BULLET.match(line)
    front = (bullet or DRAWING.match(line) or [""])[0]
    node = read(number, " ".join(line[len(front) :].split()))
    if bullet:
        front = front[: len(front) - len(front.lstrip())]
    elif front.strip():
        front = front.expandtabs()
    node.indent, node.bullet = re.sub(r"[^\t]", " ", front), bool(bullet)
    node.branch = max((found.start() for found in BRANCH.finditer(front)), default=-1)
    return node


def read_node(line: int, content: str, signed: bool = False) -> Typed:
    if len(content) >= LONGEST_LINE:
        raise unreadable(content)
    rest, texts = without_labelled(content)
    if found := COUNTS.fullmatch(rest):
        if texts.keys() & {"w", "n"}:
            raise unreadable(content)
        rest = found["name"] or ""
        texts |= {key: found[key] or found[f"{key}2"] or "" for key in "wn"}
    elif "/" in rest or (not texts and re.search(r"(^|[ (:=])[-+−]?\d", rest)):
        raise unreadable(content)
    node = Typed(line, read_name(rest, signed), labelled_q="q" in texts and "w" not in texts)
    reward = texts.get("w", texts.get("q", ""))
    if re.search(r"\d|[¼½¾]", reward):
        if not node.name and " " in reward:
            raise InputError(f"{quote(reward)} could be a name and a Q, or one Q: write no space.")
        node.reward = read_reward(reward)
    if texts.get("n"):
        node.visits = VISITS.read("N", texts["n"])
    elif found:
        node.reward, node.visits, node.untried = 0, 0, True
    if "p" in texts:
        node.prior = Real(0, 1).read("P", texts["p"].replace("%", "/100"))
    return node


def at(line: int, problem: object) -> InputError:
    return InputError(f"Line {line}: {problem}")


@contextmanager
def in_line(line: int) -> Iterator[None]:
    """Puts the line's number in front of a message."""
    try:
        yield
    except InputError as error:
        raise at(line, error) from None


def unreadable(content: str) -> InputError:
    return InputError(f"{quote(content)} must read like 'A 60/79' (Q/N) or 'A untried'.")


def without_labelled(content: str) -> tuple[str, dict[str, str]]:
    """What is left of a line, and the numbers that it labels, as in `A (W=60, N=79)`."""
    found = LABELLED.findall(content)
    texts = {LABELS[(label or after).lower()]: a or b for label, a, b, after in found}
    if len(texts) < len(found):
        raise unreadable(content)
    rest = re.sub(r"[ ,;|]*\0(?:[ ,;|/]*\0)*[,;]?", "\0", LABELLED.sub("\0", content))
    rest = re.sub(r"[(\[]\0 ?[)\]]|\0", " ", rest) if found else content
    return " ".join(rest.split()).replace(" )", ")").replace(" ]", "]"), texts


def read_name(text: str, signed: bool) -> str:
    name = text.rstrip(" :=([")
    if dash := re.search(r" (?:[-–—→]|->)$", name):
        if signed and dash[0] in (" -", " –"):
            raise InputError(f"The dash in {quote(name)} could be a minus: write a minus as −2.")
        name = name[: dash.start()]
    if len(name) > LONGEST_NAME or re.search("[,;:/]", name) or not name.isprintable():
        raise InputError(
            f"The name {quote(name)} must have at most {LONGEST_NAME} characters, "
            "and none of , ; : /"
        )
    if stray := STRAY_NUMBER.search(name):
        advice = "write a prior as P=0.9, and a total as W=15"
        raise InputError(f"{quote(stray[1])} is none of W, N and P: {advice}.")
    if re.match(r"[^\w\s]+ [^\w\s]+ ", name):
        raise InputError(f"The drawing in {quote(name)} cannot be read: indent with spaces.")
    return name


def read_reward(text: str) -> float:
    if THOUSANDS_OR_FRACTION.search(text) or re.fullmatch(r"\D?0\d+", text):
        raise InputError(f"Q = {text} is ambiguous: write 1500 for thousands, 1.5 for a fraction.")
    return AMOUNT.read("Q", text.replace(" 1/2", "½"))
