"""What a node's line may say: a name, who moves there, and numbers with their meanings."""

import re

from games.custom.outline.node import CHANCE, MAX, MIN, Node
from games.support.validation import Real, quote

LONGEST_NAME = 20
AMOUNT = Real(-(10**15), 10**15)  # whole numbers are exact up to here
ROUNDING = 0.00501  # slides give two decimals
ODDS = ("p", "P", "prior", "probability")
LABELS = {
    "W": "w|wins|t|total|reward|u|utility",
    "mean": "mean|avg|average|μ|win rate|[qwu]/n",
    "Q": "q|v|value",  # a total or a mean
    "N": "n|visits|playouts",
    "r": "r",
    "prior": "prior",
    "probability": "pr|prob|probability|chance",
    "p": "(?-i:p)",  # a prior or a probability
    "P": "(?-i:P)",
}
ROLES = {
    MAX: "max|maximi[sz](?:er|ing)|[▲△∆]",
    MIN: "min|minimi[sz](?:er|ing)|[▼▽∇]",
    CHANCE: r"chance|exp|(?<=[(\[])(?:random|nature|dice|coin|avg|average|expectation)(?=[)\]])",
}
ROLE = re.compile(
    rf"(?i)[(\[]?(?<![\w-])({'|'.join(ROLES.values())})"
    r"(?:[ -]node|[ -]player| to move|['’]s turn)?(?![\w'’-])[)\]]?"
)
NUMBER = r"[-+−–]?(?:\d+⁄\d+|\d+ (?:[¼½¾]|1/2(?=/))|[\d.,¼½¾]*[\d¼½¾](?:e[-+]?\d+|[.,](?=/))?)%?"
FIRST_OF_TWO = rf"(?![-−\d.]+,[-−\d.]+,\S){NUMBER}"  # of (1,5; 4), but not of (1,5,4)
START = r"(?<![^ ,;:(\[|/])"
END = r"(?![\w.%]|,\d| ?(?:/| of ) ?\d| wins\b(?! ?[=:]))"  # `W: 4/5` is a node named W
LABELLED = rf"(?P<label>{'|'.join(LABELS.values())}) ?[=:] ?(?P<number>{NUMBER}){END}"
FIELD = re.compile(  # N=79, 79 visits or 76%
    rf"(?i){START}(?:{LABELLED}|(?P<count>{NUMBER}) (?P<unit>wins|visits|playouts)\b(?! ?[=:])"
    rf"|(?P<percent>\d[\d.,]{{0,30}}+ ?%)(?![^ ,;:)\]|/]){END}(?! ?[,;] ?\d+[)\]]))"
)
# Of Q(s,a)=8, t₀=20 and n_i=1
INDEX = re.compile(
    r"(?i)(?<=\b[tnwrquvp])(?:\([a-z]['′]?(?:[,|] ?[a-z]){0,2}\)(?= ?=)"
    rf"|(?:_?[\d₀-₉]+|_i)(?= ?= ?[-+−–]?[\d.,]++{END}))"
)
# The slash of p=1/3 or `1/3:` becomes ⁄, so that any / stands between Q and N.
# A line such as `P: 1/3` is a node with Q and N.
FRACTION = re.compile(
    r"(?i)((?:^(?=\d+/\d+ ?(?::|->|→))|(?!^\w ?:|^\w+ ?[=:] ?[\d/]+$)"
    r"\b(?:(?:p|pr|prob|probability|prior|mean|avg|average) ?[=:]|r ?=) ?[-−]?)\d+)/(?=\d)"
)


def meaning(word: str, table: dict[str, str]) -> str:
    return next(key for key in table if re.match(rf"(?i)\((?:{table[key]})\)", f"({word})"))


def take_fields(node: Node, text: str, pattern: re.Pattern[str]) -> str:
    """Note the labelled numbers, as in `A (W=60, N=79)`, and return what is left."""
    for part in map(re.Match.groupdict, pattern.finditer(text)):
        label = part["label"] or part.get("unit")
        if (key := meaning(label, LABELS) if label else "share") in node.fields:
            raise node.error(f"{quote(node.text)} must read like one node, but gives {key} twice.")
        node.fields[key] = part["number"] or part["percent"] or part["count"]
    rest = re.sub(r"[ ,;|]*\n(?:[ ,;|/]*\n)*[,;]?", "\n", pattern.sub("\n", text))
    rest = re.sub(r"[(\[]\n ?[)\]]|\n", " ", rest)
    return " ".join(rest.split()).replace(" )", ")").replace(" ]", "]")


def take_role(node: Node, text: str) -> str:
    """Note who moves at the node, and return what is left."""
    node.role, *others = {meaning(word, ROLES) for word in ROLE.findall(text)} or {""}
    if others:
        raise node.error(f"{quote(node.text)} must name one of MAX, MIN and chance, not several.")
    return " ".join(ROLE.sub("", text, count=1).split()).strip(" ,:")


def read_name(node: Node, text: str, *, before_signed: bool) -> str:
    if before_signed and re.search("(^| )[-–—]$", text.rstrip(" :=([")):
        raise node.error(f"The dash in {quote(node.text)} could be a minus: write B: 3 or B: −3.")
    name = re.sub(r" (?:[-–—→]|->)$", "", text.rstrip(" :=(["))
    if len(name) > LONGEST_NAME or re.search("[,;:/⁄]", name) or not name.isprintable():
        rule = f"at most {LONGEST_NAME} characters, and none of , ; : /"
        raise node.error(f"The name {quote(name)} must have {rule} (begin a note with #).")
    if stray := re.search(r"\s\(?(\w+ ?= ?[-+−]?(?:[\d.]+|inf|nan|∞)|0?\.\d+(?=\)?$))", name):
        advice = "write a total as W=15, a mean as mean=0.6, and a probability or prior as p=0.9"
        raise node.error(f"{quote(stray[1])} is none of a node's numbers: {advice}.")
    if re.match(r"[^\w\s]+ [^\w\s]+ ", name):
        raise node.error(f"The drawing in {quote(name)} cannot be read: indent with spaces.")
    return name


def read_number(node: Node, name: str, text: str, kind: Real = AMOUNT) -> float:
    if re.fullmatch(r"\D?0\d+", text):  # the end of 1 000
        raise node.error(f"{quote(text)} is not clearly a number: write it as 1000 or 3.5.")
    return node.read(name, re.sub("%$", "/100", text.replace(" 1/2", "½").replace("⁄", "/")), kind)


def split_numbers(node: Node, text: str, *, up_to_one: bool = False) -> list[str]:
    """`1 2`, `1, 2` and `1,2,3` are lists. In `1,5 2` and `1,5; 2` the comma is a decimal point."""
    words = re.findall(r"[^\s;]+", text)
    commas_part = len(words) == 1 or any(word.strip(",") != word for word in words)
    items: list[str] = []
    for word in (word.strip(",") for word in words):
        is_decimal = re.fullmatch(r"[-+−–]?\d+,\d+", word)
        could_part = re.fullmatch(r"\D?[01],[01]", word) if up_to_one else commas_part
        if could_part if is_decimal else re.search(r"\d,0\d", word):
            raise node.error(f"{quote(word)} could be one number or more: use spaces and points.")
        items += [word] if is_decimal else filter(None, word.split(","))
    return items


def look_like_odds(numbers: list[float]) -> bool:
    return len(numbers) > 1 and all(0 < x < 1 for x in numbers) and abs(sum(numbers) - 1) < 0.02


def read_odds(node: Node) -> None:
    """Probabilities add up to 1. Priors may add up to less, as a slide may leave moves out."""
    is_chance = node.role == CHANCE
    if not (is_chance or any(child.fields.keys() & ODDS for child in node.children)):
        return
    for child in node.children:
        if len(keys := child.fields.keys() & ODDS) != 1:
            why = "It is an outcome of chance" if is_chance else "Its siblings have priors"
            raise child.error(f"{why}, so it needs exactly one p, such as p=0.1.")
        child.odds = read_number(child, "P", child.fields[keys.pop()], Real(0, 1))
        if is_chance and not child.odds:
            raise child.error("An outcome with p = 0 never comes: remove it.")
    total = round(sum(child.odds or 0 for child in node.children), 9)
    if (abs(total - 1) if is_chance else total - 1) > ROUNDING * len(node.children):
        raise node.error(f"The values of p below it add up to {total:.10g}, not to 1.")
    for child in node.children if is_chance else ():
        child.odds = (child.odds or 0) / total
