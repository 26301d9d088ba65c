"""The main lines of PGN text.

The `chess` library's own reader passes over what it does not know, so that Sf3 becomes the
pawn's move f3, and it ends a game at any blank line. Here every word must be accounted for.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from games.support.text import DEEPEST, at_line
from games.support.validation import InputError, quote

TOKEN = re.compile(
    r"""(?P<tag>\[[ \t]*(?P<key>\w+)\s*"(?P<value>[^\n]{0,1000}?)"[ \t]*\])
    | (?P<result>(?:1[-–]0|0[-–]1|1/2[-–]1/2|½[-–]½)(?![\w-])|\*)
    | (?P<remark>\{[^}]*\} | ;.* | ^%.* | \$\d+ | e\.p\. | \d+(?:[ ]?[.…]+|(?=\s|\Z))
        | [.…!?]+ | [-+=/±∓⩲⩱∞]+(?![-+=/\w])(?<!--))
    | (?P<open>\() | (?P<close>\))
    | (?P<move>[^\s,;.(){}\[\]$!?*]+?(?=e\.p\.|[\s,;.(){}\[\]$!?*]|\Z))
    | (?P<stray>[^\s,])""",
    re.VERBOSE | re.MULTILINE,
)
SAN = re.compile(r"[KQRBN♔-♟]?[a-h]?[1-8]?[-x×]?[a-h][1-8]|[O0o][-–][O0o]", re.IGNORECASE)


@dataclass
class Score:
    """One game as it is written down."""

    start: int  # in the text
    tags: dict[str, str] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)


def read_scores(text: str, strict: bool = True) -> Iterator[Score]:
    """If `strict`, each word of a main line must look like a move."""
    score, opened = None, list[int]()
    for token in TOKEN.finditer(text):
        kind, word, where = token.lastgroup, token[0], token.start()
        if kind == "remark":
            continue
        if kind == "stray" or (kind == "close" and not opened):
            fault = "is never closed" if word == "{" else "is out of place"
            fault = 'must begin a tag such as [White "Name"]' if word == "[" else fault
            raise at_line(text, where, f"{quote(word)} {fault}.")
        if kind == "open":
            opened.append(where)
            if len(opened) > DEEPEST:
                raise at_line(text, where, f"Variations can be nested at most {DEEPEST:,} deep.")
        elif kind == "close":
            opened.pop()
        elif opened:
            if kind == "tag":
                break
        elif kind == "tag":
            if score and (score.moves or token["key"] in score.tags):  # it had no result
                yield score
                score = None
            score = score or Score(where)
            score.tags[token["key"]] = re.sub(r'\\(["\\])', r"\1", token["value"])
        elif kind == "result":
            if score:
                yield score
            score = None
        elif strict and not SAN.match(word):
            raise at_line(text, where, f"{quote(word)} is not a chess move such as e4 or Nf3.")
        else:
            score = score or Score(where)
            score.moves.append(word)
    if opened:
        raise at_line(text, opened[-1], "'(' is never closed.")
    if score:
        yield score


def split_moves(text: str) -> list[str]:
    """The moves of one game, without their numbers, comments and variations."""
    scores = list(read_scores(text.replace("\ufeff", ""), strict=False))
    if len(scores) > 1 or any("FEN" in score.tags for score in scores):
        raise InputError("A position is a FEN, then the moves of one game. Open PGN as a record.")
    return scores[0].moves if scores else []
