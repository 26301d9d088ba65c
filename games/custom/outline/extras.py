"""The lines of an outline that are no nodes: `players:`, `results:` and `rewards:`."""

import re
from typing import NamedTuple

from games.custom.outline.lines import at
from games.support.validation import quote

FRONT = r"\s*(?:[-*+•–◦▪]\s+)?"
EXTRA = re.compile(FRONT + r"(results|rewards)\s*:(.*)", re.IGNORECASE)
# A node may be named player, so this one takes a single word: `player: 3/8` is a node.
PLAYERS = re.compile(FRONT + r"(player)s?\s*[:=]\s*(?!untried)([-+]?[\w.]+)\s*", re.IGNORECASE)
DISCOUNT = re.compile(FRONT + r"(?:discount|gamma|γ)\s*[:=]\s*[\d.,½]+\s*", re.IGNORECASE)
ONE, TWO = ("1", "one"), ("2", "two")


class Extra(NamedTuple):
    line: int  # 0 if there is none
    text: str


class Extras(NamedTuple):
    players: Extra = Extra(0, "2")
    results: Extra = Extra(0, "")
    rewards: Extra = Extra(0, "unit")

    @property
    def has_one_player(self) -> bool:
        return self.players.text in ONE


def take_extras(lines: dict[int, str]) -> Extras:
    """Remove those lines, and return what they say."""
    found: dict[str, Extra] = {}
    for number, line in list(lines.items()):
        if extra := EXTRA.fullmatch(line) or PLAYERS.fullmatch(line):
            if (key := extra[1].lower().removesuffix("s") + "s") in found:
                raise at(number, f"'{key}:' is already given in line {found[key].line}.")
            found[key] = Extra(number, " ".join(extra[2].lower().split()))
            del lines[number]
    players, _, rewards = extras = Extras(**found)
    if players.text not in ONE + TWO:
        raise at(players.line, f"'players:' must be 1 or 2, not {quote(players.text)}.")
    if rewards.text not in ("unit", "signed"):
        raise at(rewards.line, f"'rewards:' must be unit or signed, not {quote(rewards.text)}.")
    if extras.has_one_player and rewards.text == "signed":
        raise at(rewards.line, "'rewards: signed' is for two players: one may have any rewards.")
    for number, line in lines.items() if extras.has_one_player else ():
        if DISCOUNT.fullmatch(line):
            raise at(number, "The discount γ is no part of the tree: give it as a setting.")
    return extras
