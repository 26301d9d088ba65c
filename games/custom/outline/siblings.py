"""What a node's children must satisfy together: names that differ, and odds that add up."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from string import ascii_uppercase

from games.custom.outline.node import CHANCE, Node
from games.custom.outline.words import read_number
from games.support.validation import Real, quote, write

ODDS = ("p", "P", "prior", "probability")
ROUNDING = 0.00501  # slides give two decimals


def free_letters(nodes: list[Node]) -> Iterator[str]:
    taken = {node.name.casefold() for node in nodes}
    letters = (f"{letter}{lap or ''}" for lap in count() for letter in ascii_uppercase)
    return (letter for letter in letters if letter.casefold() not in taken)


def name_nodes(nodes: list[Node]) -> None:
    """A nameless leaf is called by its number. Other nodes get a letter that no node has."""
    letters = free_letters(nodes)
    for node in nodes:
        seen, taken = Counter[float](), dict[str, Node]()
        for child in node.children:
            if child.is_leaf and not child.name:
                seen[child.value] += 1
                child.name = f"{write(child.value)} #{seen[child.value]}".removesuffix(" #1")
            child.name = child.name or next(letters)
            if (twin := taken.setdefault(child.name.casefold(), child)) is not child:
                raise child.error(
                    f"Its sibling in line {twin.line} is named {quote(twin.name)} too."
                )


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
        what = "probabilities" if is_chance else "priors"
        raise node.error(f"Its children's {what} add up to {total:.10g}, not to 1.")
    for child in node.children if is_chance else ():
        child.odds = (child.odds or 0) / total
