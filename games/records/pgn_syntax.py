"""The tags and main lines of PGN text.

The `chess` library's own reader passes over what it does not know, so that Sf3 becomes the
pawn's move f3, and it ends a game at any blank line. Here every word must be accounted for.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from games.support.move_list import without_brackets
from games.support.text import DEEPEST, at_line
from games.support.validation import InputError, quote

TAG = re.compile(r'\[[ \t]*(?P<key>\w+)\s*"(?P<value>[^\n]{0,1000}?)"[ \t]*\]')
TOKEN = re.compile(
    rf"(?P<tag>{TAG.pattern})"
    r"""| (?P<result>(?:1[-–]0|0[-–]1|1/2[-–]1/2|½[-–]½)(?![\w-])|\*)
    | (?P<remark>\{[^}]*\} | ;.* | ^%.* | \$\d+ | e\.p\. | [1-9]\d{0,3}(?:[ ]?[.…]+|(?=\s|\Z))
        | [.…!?]+ | [-+=/±∓⩲⩱∞]+(?![-+=/\w])(?<!--))
    | (?P<open>\() | (?P<close>\))
    | (?P<move>[^\s,;.(){}\[\]$!?*]+?(?=e\.p\.|[\s,;.(){}\[\]$!?*]|\Z))
    | (?P<stray>[^\s,])""",
    re.VERBOSE | re.MULTILINE,
)
GAP_BEFORE_TAGS = re.compile(r'(?<=[^\]\s])\s++(?=\[(\w+)\s*")')


@dataclass
class Score:
    """One game as it is written down."""

    start: int  # in the text
    tags: dict[str, str] = field(default_factory=dict)  # by key, in lower case
    moves: list[re.Match[str]] = field(default_factory=list)
    fault: str = ""  # what stopped the reading


def read_scores(text: str) -> Iterator[Score]:
    """The text is first cut where games begin, so a bracket left open spoils one game only."""
    gaps = GAP_BEFORE_TAGS.finditer(text)
    cuts = [gap.end() for gap in gaps if gap[0].count("\n") + (gap[1] == "Event") > 1]
    for start, end in pairwise([0, *cuts, len(text)]):
        yield from scores_between(text, start, end)


def scores_between(text: str, start: int, end: int) -> Iterator[Score]:
    score, last = None, start
    try:
        for token in main_line(text, start, end):
            if score and token["tag"] and begins_game(score, token, text[last : token.start()]):
                yield score
                score = None
            if token["result"]:
                yield from [score] if score else []
                score = None
                continue
            score, last = score or Score(token.start()), token.end()
            if token["tag"]:
                score.tags[token["key"].lower()] = re.sub(r'\\(["\\])', r"\1", token["value"])
            else:
                score.moves.append(token)
    except InputError as error:
        score = score or Score(start)
        score.fault = str(error)
    if score:
        yield score


def begins_game(score: Score, tag: re.Match[str], gap: str) -> bool:
    """Whether a tag follows a game that had no result. Within one game, tags may be repeated."""
    return bool(score.moves) or (tag["key"].lower() == next(iter(score.tags)) and gap != "\n")


def main_line(text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    """The tags, moves and results outside comments and variations."""
    opened, after_move = list[int](), False
    for token in TOKEN.finditer(text, start, end):
        kind, word, where = token.lastgroup, token[0], token.start()
        misplaced = not opened if kind == "close" else kind == "open" and not after_move
        if kind == "stray" or misplaced:
            fault = "is never closed" if word == "{" else "is out of place"
            fault = 'must begin a tag such as [White "Name"]' if word == "[" else fault
            raise at_line(text, where, f"{quote(word)} {fault}.")
        if kind == "open":
            opened.append(where)
            if len(opened) > DEEPEST:
                raise at_line(text, where, f"Variations can be nested at most {DEEPEST:,} deep.")
        elif kind == "close":
            opened.pop()
        elif opened and kind == "tag":
            break
        elif not opened and kind != "remark":
            after_move = kind == "move"
            yield token
    if opened:
        raise at_line(text, opened[-1], "'(' is never closed.")


def split_moves(text: str) -> list[str]:
    """The moves of one game, without their numbers, comments and variations."""
    text = text.replace("\ufeff", "")
    scores = list(read_scores(text if TAG.search(text) else without_brackets(text)))
    for score in scores:
        if score.fault:
            raise InputError(score.fault)
    if len(scores) > 1 or any("fen" in score.tags for score in scores):
        raise InputError("A position is a FEN, then the moves of one game. Open PGN as a record.")
    return [move[0] for move in scores[0].moves] if scores else []
